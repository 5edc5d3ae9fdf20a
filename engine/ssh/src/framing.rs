//! Separates a command's output from whatever the login shell prints before it.

use wpdoctor_core::shell_line;

/// Marks standard error first, so that if a start-up file has merged the streams, both markers are
/// dropped. Each is printed in two halves, so that an echo of this line does not hold one. The `exec`s
/// leave no shell to run an exit trap, or to turn death by signal into a status.
const PROLOGUE: &str = r#"printf %s%s wpdoctor: stderr: >&2; printf %s%s wpdoctor: stdout:; exec "$@""#;
const STDOUT_MARKER: &[u8] = b"wpdoctor:stdout:";
const STDERR_MARKER: &[u8] = b"wpdoctor:stderr:";

/// sshd passes the line to the shell as one argument, which Linux limits to this, with its final NUL.
const MAX_LINE: usize = 128 * 1024;

/// The line for the login shell, or what is wrong with the words.
pub fn line(words: &[String]) -> Result<String, &'static str> {
    if words.is_empty() {
        return Err("it names no program");
    }
    // The login shell need not be a POSIX one, so it is asked only to unquote words.
    let all = ["exec", "/bin/sh", "-c", PROLOGUE, "sh"].into_iter().chain(words.iter().map(String::as_str));
    let line = shell_line(all).map_err(|_| "one of its words holds a NUL")?;
    if line.len() < MAX_LINE { Ok(line) } else { Err("it is longer than 128 KiB") }
}

/// Keeps what follows the first marker on one stream, up to a limit.
pub struct Capture {
    marker: &'static [u8],
    limit: usize,
    /// Before the marker, the last few bytes, in case it spans two chunks. After it, the output.
    bytes: Vec<u8>,
    pub started: bool,
    pub cut: bool,
}

impl Capture {
    pub fn stdout(limit: usize) -> Self {
        Self { marker: STDOUT_MARKER, limit, bytes: Vec::new(), started: false, cut: false }
    }

    pub fn stderr(limit: usize) -> Self {
        Self { marker: STDERR_MARKER, ..Self::stdout(limit) }
    }

    pub fn push(&mut self, chunk: &[u8]) {
        if self.started {
            let room = self.limit - self.bytes.len();
            self.cut |= chunk.len() > room;
            self.bytes.extend_from_slice(&chunk[..chunk.len().min(room)]);
            return;
        }
        self.bytes.extend_from_slice(chunk);
        let length = self.marker.len();
        if let Some(at) = self.bytes.windows(length).position(|window| window == self.marker) {
            let seen = std::mem::take(&mut self.bytes);
            self.started = true;
            self.push(&seen[at + length..]);
        } else {
            self.bytes.drain(..self.bytes.len().saturating_sub(length));
        }
    }

    pub fn into_bytes(self) -> Vec<u8> {
        if self.started { self.bytes } else { Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// Runs the words as sshd would, after a start-up file, and returns both streams.
    fn through_sh(start_up: &str, words: &[String]) -> [String; 2] {
        let script = format!("{start_up}\n{}", line(words).unwrap());
        let folder = tempfile::tempdir().unwrap();
        let output = std::process::Command::new("sh").args(["-c", &script]).current_dir(&folder).output().unwrap();
        [(Capture::stdout(9999), output.stdout), (Capture::stderr(9999), output.stderr)].map(|(mut capture, bytes)| {
            capture.push(&bytes);
            String::from_utf8(capture.into_bytes()).unwrap()
        })
    }

    #[test]
    fn start_up_files_reach_neither_stream() {
        let words = ["sh", "-c", "echo out; echo err >&2"].map(String::from);
        let noisy = "printf hello; echo warning >&2; trap 'echo bye' EXIT; set -x";
        assert_eq!(through_sh(noisy, &words), ["out\n", "err\n"]);
        assert_eq!(through_sh("exec 2>&1; set -x", &words), ["out\nerr\n", ""]);
    }

    #[test]
    fn words_that_no_shell_could_receive_are_refused() {
        for words in [vec![], vec!["a\0b".to_owned()], vec!["a".repeat(MAX_LINE)]] {
            assert!(line(&words).is_err());
        }
    }

    proptest! {
        #![proptest_config(crate::seeded(128))]

        #[test]
        fn words_arrive_unchanged(words in vec(r#"[-a '"`$\\\n\t!*?~#;&|<>(){}\[\]=^%]{0,12}|[^\x00]{0,12}"#, 1..6)) {
            let command = [vec!["printf".to_owned(), r"%s\0".to_owned()], words.clone()].concat();
            prop_assert_eq!(through_sh("", &command), [words.join("\0") + "\0", String::new()]);
        }

        #[test]
        fn any_chunking_gives_the_same_output(
            noise in "(wpdoctor:|wpdoctor:stdout|w|\n|é){0,6}é?",
            output in "(wpdoctor:stdout:|\\PC){0,8}",
            sizes in vec(1..24usize, 1..8),
            limit in 0..80usize,
        ) {
            let stream = [noise.as_bytes(), STDOUT_MARKER, output.as_bytes()].concat();
            let (mut capture, mut rest) = (Capture::stdout(limit), &stream[..]);
            for &size in sizes.iter().cycle().take(stream.len()) {
                let (chunk, after) = rest.split_at(size.min(rest.len()));
                capture.push(chunk);
                rest = after;
            }
            prop_assert!(capture.started);
            prop_assert_eq!(capture.cut, output.len() > limit);
            prop_assert_eq!(capture.into_bytes(), &output.as_bytes()[..limit.min(output.len())]);
        }
    }
}
