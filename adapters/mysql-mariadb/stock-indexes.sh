# shellcheck shell=bash
# The secondary indexes that WordPress creates, as in wp-admin/includes/schema.php.

source ./client.sh

# The table without its prefix, the index, and its columns.
STOCK_INDEXES=(
    'commentmeta comment_id comment_id'
    'commentmeta meta_key meta_key(191)'
    'comments comment_post_ID comment_post_ID'
    'comments comment_approved_date_gmt comment_approved,comment_date_gmt'
    'comments comment_date_gmt comment_date_gmt'
    'comments comment_parent comment_parent'
    'comments comment_author_email comment_author_email(10)'
    'options autoload autoload'
    'postmeta post_id post_id'
    'postmeta meta_key meta_key(191)'
    'posts post_name post_name(191)'
    'posts type_status_date post_type,post_status,post_date,ID'
    'posts post_parent post_parent'
    'posts post_author post_author'
    'term_relationships term_taxonomy_id term_taxonomy_id'
    'term_taxonomy taxonomy taxonomy'
    'termmeta term_id term_id'
    'termmeta meta_key meta_key(191)'
    'terms slug slug(191)'
    'terms name name(191)'
    'usermeta user_id user_id'
    'usermeta meta_key meta_key(191)'
    'users user_login_key user_login'
    'users user_nicename user_nicename'
    'users user_email user_email'
)

# Sets INDEX_COLUMNS. A network's subsites have a number after the prefix.
# Usage: find_stock_index PREFIX TABLE INDEX
# shellcheck disable=SC2034 # It is for the caller.
find_stock_index() {
    local entry table index
    for entry in "${STOCK_INDEXES[@]}"; do
        table=${entry%% *} index=${entry#* } INDEX_COLUMNS=${entry##* }
        [[ $2 =~ ^"$1"([0-9]+_)?$table$ && ${index% *} == "$3" ]] && return
    done
    die "WordPress has no index $3 on $2"
}

# Prints the columns of an index, or nothing if the table has none of that name.
# Usage: index_columns SCHEMA TABLE INDEX
index_columns() {
    sql "SELECT COLUMN_NAME FROM information_schema.STATISTICS
        WHERE TABLE_SCHEMA = '$1' AND TABLE_NAME = '$2' AND INDEX_NAME = '$3' ORDER BY SEQ_IN_INDEX"
}

# While ALTER TABLE waits for a lock, every later query on the table waits behind it.
# Usage: alter_online SCHEMA TABLE CLAUSE
alter_online() {
    sql "SET SESSION lock_wait_timeout = 20; ALTER TABLE \`$1\`.\`$2\` $3, ALGORITHM=INPLACE, LOCK=NONE"
}
