format: 1
skill: visit-site
summary: Request the site's key pages past any cache, and read its logs
role: lifecycle-specialist
target: site
params:
  checks: { type: [page_check], default: [], summary: "More pages to request, each with any text that it must have" }
  before: { type: any, optional: true }
  settle: { type: integer, default: 0, min: 0, max: 60, summary: The seconds for which the logs are watched }
  slowdown: { type: number, default: 3, min: 1, summary: How many times slower a page may become }
  slack: { type: duration, default: 3s, summary: The added time that is never held against a page }
steps:
  key: { use: wp.key_pages }
  visit:
    use: http.visit
    with:
      pages: &pages >-
        {{ ["/", "POST /", key.folder | default("") ~ "/wp-login.php", key.folder | default("") ~ "/wp-admin/admin-ajax.php",
        "/?rest_route=/wp/v2/types"] + checks + (["/?p=" ~ key.post] if key.post is defined else [])
        + (["/?page_id=" ~ key.cart] if key.cart is defined else []) }}
  judged:
    use: http.compare
    with: { names: *pages, before: "{{ before }}", after: "{{ visit }}", slowdown: "{{ slowdown }}", slack: "{{ slack }}" }
  settled: { use: host.wait, with: { seconds: "{{ settle }}" }, when: settle > 0, after: [visit] }
  logged: { use: wp.errors, after: [visit, settled] }
  schema: { use: wp.schema, after: [key] }
