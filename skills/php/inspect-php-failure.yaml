format: 1
skill: inspect-php-failure
summary: Find the error that ends the request, and the code behind it
role: php-specialist
target: site
params:
  direct_access:
    type: text
    default: '^(ABSPATH|WPINC|add_action|add_filter|get_header|plugin_dir_path|plugins_url|register_\w+|_deprecated_file|__|esc_html__)$'
    summary: A pattern for the names that are missing only because a robot asked for a PHP file directly
steps:
  probe: { use: http.probe }
  log: { use: wp.errors, after: [probe] }
  # It finds the error where nothing is logged, and tells one plugin's fault from a conflict.
  rehearsal:
    use: wp.rehearse
    when: probe.failed > 0 and probe.replies | selectattr("status", "in", [200, 500]) | length > 0
  php:
    use: wp.php
    when: rehearsal is defined or log.errors | selectattr("extension", "defined") | length > 0
  changes:
    use: wp.changes
    with: { since: "{{ fpm.changed_at if fpm is defined else webserver.changed_at }}" }
    when: not php.rereads
findings:
  php.code-error:
    severity: critical
    # While the page fails, its error is the one just logged, or else that of the rehearsal.
    rows: &fatal >-
      {{ log.errors | selectattr("fatal") | selectattr("count", "ge", min_errors) | sort(attribute="count") | reverse | list
      if run.past or probe.failed == 0
      else (log.errors | selectattr("fatal") | selectattr("at", "ge", run.now) if log is defined else [])
      or (rehearsal.errors if probe.replies | selectattr("status", "in", [200, 500]) else []) }}
    where: >-
      row.kind in ["uncaught", "undefined", "missing-file", "redeclared", "incompatible"] and row.component is defined
      and row.symbol | default("") is not matching(direct_access)
      and not (row.component == "object-cache.php" and site.redis_in_use | default(false))
      and (row.extension is not defined or row.extension | lower in php.extensions)
    subject: { kind: component, name: "{{ row.component }}", part: "{{ row.part }}" }
    say: "The {{ row.part }} {{ row.component }} fails in {{ row.file }}, line {{ row.line }}: {{ row.text }}."
    otherwise: No plugin or theme ends the request with an error of its own.

  php.parse-error:
    severity: critical
    rows: *fatal
    where: row.kind == "parse"
    subject: { kind: file, name: "{{ row.file }}" }
    say: "PHP can't read {{ row.file }}, at line {{ row.line }}: {{ row.text }}."
    otherwise: PHP reports no syntax error.

  php.time-limit:
    severity: critical
    rows: *fatal
    where: row.kind == "time-limit"
    # PHP names the file in which the limit happened to be reached, which may be innocent.
    subject: &blamed
      kind: component
      name: >-
        {{ (rehearsal.culprits | sort(attribute="memory") | last).plugin if rehearsal is defined and rehearsal.culprits
        else ([row] + (rehearsal.errors if rehearsal is defined else [])) | selectattr("component", "defined")
        | map(attribute="component") | first | default(row.file) }}
      part: >-
        {{ "plugin" if rehearsal is defined and rehearsal.culprits
        else ([row] + (rehearsal.errors if rehearsal is defined else [])) | selectattr("component", "defined")
        | map(attribute="part") | first | default("file") }}
    say: >-
      {{ rows | sum(attribute="count") | count("request") }} ran past max_execution_time = {{ row.number }}, in {{ row.file }},
      line {{ row.line }}.{{ " The work is that of " ~ subject.name ~ "." if subject.name not in row.file else "" }}
    otherwise: No request ran past PHP's time limit.

  php.memory-limit:
    severity: critical
    rows: *fatal
    where: row.kind == "memory"
    subject: *blamed
    say: >-
      {{ rows | sum(attribute="count") | count("request") }} used up memory_limit = {{ row.number // 1048576 }}M, in {{ row.file }},
      line {{ row.line }}.{{ " Most of it is taken by " ~ subject.name ~ "." if subject.name not in row.file else "" }}
    otherwise: No request ran out of memory.

  php.lost-prepend:
    severity: critical
    rows: *fatal
    where: row.kind == "prepend"
    subject: { kind: file, name: "{{ row.symbol }}" }
    say: PHP is told to run {{ row.symbol }} before every request (auto_prepend_file), and can't open it.
    otherwise: PHP does not fail on an auto_prepend_file.

  php.extension-missing:
    severity: critical
    # WordPress checks for mysqli itself, and logs nothing.
    rows: >-
      {{ [{"extension": "mysqli", "symbol": "mysqli_connect"}] if php is defined and "mysqli" not in php.extensions and probe.failed > 0
      else log.errors + (rehearsal.errors if rehearsal is defined else []) }}
    where: row.extension is defined and row.extension | lower not in php.extensions
    subject: { kind: extension, name: "{{ row.extension }}" }
    say: >-
      {{ row.file | default("WordPress") }} needs {{ row.symbol }}, but {{ php.folder }} does not load the extension
      {{ row.extension }} for PHP {{ php.version }}.
    otherwise: No request fails for want of a PHP extension.

  php.parent-lacks-name:
    severity: critical
    rows: "{{ rehearsal.errors }}"
    where: >-
      row.kind in ["undefined", "incompatible"] and row.component is defined and row.extension is not defined
      and ([rehearsal.parent] + rehearsal.culprits | map(attribute="plugin")) | reject("in", ["", row.component]) | length > 0
    subject:
      kind: component
      name: "{{ row.component }}"
      parent: '{{ ([rehearsal.parent] + rehearsal.culprits | map(attribute="plugin")) | reject("in", ["", row.component]) | first }}'
    say: "{{ row.component }} relies on {{ subject.parent }}, which no longer has what it expects: {{ row.text }}."
    otherwise: No add-on fails on something that its parent lacks.

  php.plugins-conflict:
    severity: critical
    rows: >-
      {{ [{"names": rehearsal.culprits | map(attribute="plugin")}] if rehearsal is defined and rehearsal.culprits | length > 1
        and rehearsal.culprits | rejectattr("works_alone") | length == 0
      else log.errors | selectattr("kind", "eq", "redeclared") | selectattr("other", "defined") | selectattr("component", "defined")
        | selectattr("at", "ge", run.since if run.past or probe.failed == 0 else run.now) }}
    where: row.names is defined or row.other != row.component
    subject:
      kind: plugins
      name: '{{ row.names | default([row.other, row.component]) | sort | join(" and ") }}'
      latest: '{{ (rehearsal.culprits | sort(attribute="changed") | last).plugin }}'
    say: >-
      {{ subject.name }} {{ "each work alone, and fail together" if row.names is defined else "declare the same name" }}{{
      ": " ~ rehearsal.errors[0].text if rehearsal is defined and rehearsal.errors else "" }}.
    otherwise: No two plugins are seen to fail only together.

  php.fails-apart:
    severity: info
    when: rehearsal.outcome == "fatal"
    say: >-
      Served apart from the live site, the page fails too{{ ", even with no plugin active" if not rehearsal.culprits
      else ", with only " ~ rehearsal.culprits | map(attribute="plugin") | join(" and ") ~ " active" }}.

  php.plugin-ends-page:
    severity: critical
    standalone: true
    rows: "{{ rehearsal.culprits }}"
    where: rehearsal.outcome != "fatal" and not row.works_alone
    subject: { kind: component, name: "{{ row.plugin }}" }
    say: The plugin {{ row.plugin }} ends the page with no error of PHP's. It does so with no other plugin active.

  php.stale-code:
    severity: critical
    rows: "{{ changes.changes }}"
    where: row.code and rehearsal.outcome == "whole"
    subject: { kind: setting, name: opcache.validate_timestamps }
    say: >-
      The files on disk serve the page whole, but OPcache does not look for changes (opcache.validate_timestamps is off), and
      {{ row.file }} changed at {{ row.at | time }}, after PHP last started.
    otherwise: OPcache is not seen to serve code that the disk no longer has.

  # A rehearsal leaves the object cache out.
  php.cache-at-fault:
    severity: info
    when: >-
      (rehearsal is defined and rehearsal.outcome == "whole" and site.redis_in_use | default(true))
      or log.errors | selectattr("kind", "eq", "redis") | length > 0
      or log.errors | selectattr("component", "eq", "object-cache.php") | length > 0
    say: The page fails in the object cache, or only with it.

  php.other-fatal:
    severity: warning
    standalone: true
    rows: *fatal
    where: row.component is not defined and row.kind in ["uncaught", "undefined", "missing-file", "redeclared", "incompatible"] and row.at >= run.now
    say: "PHP fails outside any plugin or theme, in {{ row.file }}, line {{ row.line }}: {{ row.text }}."
