format: 1
cause: plugin-conflict
summary: Two plugins fail when both are active
severity: critical
like: php-code-error
check_with: [inspect-php-failure]
needs: [php.plugins-conflict]
supported_by: { php.plugins-conflict: strong }
refuted_by: [php.parent-lacks-name, php.memory-limit]
advice: >-
  Revert {{ subject.latest ~ ", which changed last" if subject.latest is defined else "the one that changed last" }},
  and tell both makers.
remedies:
  - run: set-aside
    with:
      file: "{{ site.content }}/plugins/{{ subject.latest }}"
      still_to_do: Go back to a version of {{ subject.latest }} that works beside the other.
