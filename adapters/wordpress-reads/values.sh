# shellcheck shell=bash
# Reports a value that the author of a check has chosen, unless it could be a secret.

source ../wordpress-wpcli/php.sh

SHAPE+=([exists]='true|false' [enabled]='true|false' [size]='[0-9]{1,12}' [value]='[ -~]{1,200}')

# A secret is known by its name, by being inside a structure, or by a long run of letters and digits.
# shellcheck disable=SC2034 # For the callers.
SHOW_VALUE='
function show_value($name, $value) {
    $is_secret = preg_match("/pass|pwd|secret|token|key|salt|auth|licen[cs]e|credential|nonce|hash|private|dsn|webhook/i", $name);
    $is_opaque = preg_match("/^[aO]:\\d|[{@]|(?=[A-Za-z+_=-]*\\d)[\\w+=-]{16}/", $value);
    if (!$is_secret && !$is_opaque) answer("value", $value);
}
'

report_value() {
    local value=${ANSWER[value]-}
    fields exists="${ANSWER[exists]}" enabled="${ANSWER[enabled]}"
    [[ ! $value ]] || fields value="$value"
    [[ ! $value =~ ^-?[0-9]{1,15}(\.[0-9]+)?$ ]] || fields number="$value"
}
