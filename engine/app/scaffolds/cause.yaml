format: 1
cause: NAME
summary: Say what is wrong, in one plain sentence
severity: warning
# The symptoms and causes that it can explain, such as http.slow. An investigation that meets one runs `check_with`.
explains: []
check_with: [NAME]
needs: [FINDING]
advice: Say what a person should do about it on {{ subject.name }}.
