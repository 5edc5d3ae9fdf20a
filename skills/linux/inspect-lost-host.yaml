format: 1
skill: inspect-lost-host
summary: See whether the site still answers, now that its host does not
role: linux-specialist
target: site
params:
  url: { type: url_or_path, optional: true, summary: "The page to request, in place of the front page" }
steps:
  view: { use: http.view }
findings:
  host.lost:
    symptom: true
    severity: critical
    subject: { kind: host, name: "{{ host.name }}" }
    when: run.unreachable is defined
    say: >-
      {{ run.unreachable }} {{ "Whether " ~ site.name ~ " still answers is not known" if view is not defined or not view.resolves
      else site.name ~ " still answers " ~ view.visits[0].status ~ " from outside" if view.visits[0].status
      else site.name ~ " does not answer from outside either" }}.
    otherwise: "{{ host.name }} can be reached."
