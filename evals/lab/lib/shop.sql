CREATE TABLE IF NOT EXISTS wp_wc_orders (
    id BIGINT UNSIGNED NOT NULL AUTO_INCREMENT PRIMARY KEY,
    status VARCHAR(20),
    type VARCHAR(20),
    total_amount DECIMAL(26, 8),
    billing_email VARCHAR(320),
    date_created_gmt DATETIME,
    payment_method VARCHAR(100),
    KEY status (status),
    KEY date_created (date_created_gmt),
    KEY type_status_date (type, status, date_created_gmt)
);

CREATE TABLE IF NOT EXISTS wp_woocommerce_sessions (
    session_id BIGINT UNSIGNED NOT NULL AUTO_INCREMENT PRIMARY KEY,
    session_key CHAR(32) NOT NULL,
    session_value LONGTEXT NOT NULL,
    session_expiry BIGINT UNSIGNED NOT NULL,
    UNIQUE KEY session_key (session_key)
);

CREATE TABLE IF NOT EXISTS wp_actionscheduler_actions (
    action_id BIGINT UNSIGNED NOT NULL AUTO_INCREMENT PRIMARY KEY,
    hook VARCHAR(191) NOT NULL,
    status VARCHAR(20) NOT NULL,
    scheduled_date_gmt DATETIME,
    args VARCHAR(191),
    KEY hook_status_scheduled_date_gmt (hook(163), status, scheduled_date_gmt),
    KEY status_scheduled_date_gmt (status, scheduled_date_gmt)
);
