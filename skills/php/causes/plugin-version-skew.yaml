format: 1
cause: plugin-version-skew
summary: An add-on does not fit the version of its parent
severity: critical
like: php-code-error
check_with: [inspect-php-failure]
needs: [php.parent-lacks-name]
supported_by: { php.fails-apart: strong }
advice: >-
  Bring {{ subject.name }} and {{ subject.parent }} to versions that belong together. Then check the page's content,
  since a 200 can hide a missing part.
remedies:
  - run: set-aside
    with:
      file: "{{ site.content }}/plugins/{{ subject.name }}"
      still_to_do: Bring {{ subject.name }} and {{ subject.parent }} to versions that fit.
