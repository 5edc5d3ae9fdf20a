# shellcheck shell=bash disable=SC2034 # For the programs that ask a site's database.
# Answers with the login of each administrator.

SHAPE+=([admin]='[A-Za-z0-9_.@-]{1,60}')

LIST_ADMINS='
$admins = "SELECT user_login FROM {users} JOIN {usermeta} ON ID = user_id WHERE meta_key = \x27$given[prefix]capabilities\x27";
foreach (rows("$admins AND meta_value LIKE \x27%\"administrator\"%\x27 ORDER BY 1 LIMIT 200") as $row) {
    answer("admin", preg_replace("/[^\\w.@-]/", "_", $row[0]));
}
'
