//! The default redaction rules.

use serde_json::{Value, json};

use crate::{files, load};

#[test]
fn a_secret_is_hidden_in_plain_text_and_in_json_that_stays_valid() {
    let redactor = load(files(&[])).redactor;
    for line in [
        "define( 'DB_PASSWORD', 'a HIDDEN b' );",
        r#"define("AUTH_KEY", "a HIDDEN b");"#,
        "mysql://me:HIDDEN@db/shop",
        "GET /reset?user=1&key=HIDDEN HTTP/1.1",
        "Authorization: Basic HIDDEN",
        "Cookie: a=1; session=HIDDEN",
        r#"env[API] = "HIDDEN""#,
        "fastcgi_param MAIL HIDDEN;",
        r#"fastcgi_param MAIL "a HIDDEN b";"#,
        "env[API] = a HIDDEN b",
        "DB_PASSWORD=HIDDEN",
        r#"password = "a HIDDEN b""#,
        "api_key='a HIDDEN b'",
        "user: me\ndb_password: a HIDDEN b",
        "CREATE USER me IDENTIFIED BY 'HIDDEN'",
        "mysqldump -u me -pHIDDEN shop",
        "requirepass HIDDEN",
        "-----BEGIN OPENSSH PRIVATE KEY-----\nHIDDEN\n-----END OPENSSH PRIVATE KEY-----",
    ] {
        let in_json: Value = serde_json::from_str(&redactor.redact(&json!({ "line": line }).to_string())).unwrap();
        for redacted in [redactor.redact(line), in_json.to_string()] {
            assert!(redacted.contains("[redacted]") && !redacted.contains("HIDDEN"), "{redacted}");
        }
    }
}

#[test]
fn what_a_diagnosis_needs_is_left_alone() {
    let text = r#"{"file":"/etc/fpm/secret-shop.conf","index":"meta_key","shape":"SELECT a FROM b WHERE meta_key = ?","end":"token="}"#;
    assert_eq!(load(files(&[])).redactor.redact(text), text);
}
