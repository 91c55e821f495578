//! Captures the beginning of each call's output, and mutes a call that prints too much.

use std::io::Read;
use std::sync::mpsc::Sender;

use super::wire;
use crate::call::CapturedOutput;

const MAX_CAPTURED_BYTES: usize = 4096;
const MUTE_THRESHOLD_BYTES: usize = 32 << 10;
/// Part of the message that the Rust runtime writes to stderr before it aborts.
const STACK_OVERFLOW_MESSAGE: &str = "has overflowed its stack";

/// What a worker wrote to stderr.
#[derive(Default)]
pub struct WorkerOutput {
    /// The output before the first call, followed by that of each call.
    sections: Vec<Section>,
    /// The last bytes of the stream.
    tail: Vec<u8>,
}

#[derive(Default)]
struct Section {
    captured: Vec<u8>,
    byte_count: usize,
}

impl WorkerOutput {
    /// Reads `stream` to its end, and splits it among at most `call_count` calls. For a call that
    /// exceeds the threshold, it sends a [`wire::MUTE`] to `commands`.
    pub fn read(mut stream: impl Read, call_count: usize, commands: &Sender<String>) -> Self {
        let (mut sections, mut tail) = (vec![Section::default()], Vec::new());
        let mut buffer = vec![0; 64 << 10];
        while let Ok(length @ 1..) = stream.read(&mut buffer) {
            let chunks = buffer[..length].split(|&byte| byte == wire::CALL_SEPARATOR);
            for (index, chunk) in chunks.enumerate() {
                if index > 0 && sections.len() <= call_count {
                    sections.push(Section::default());
                }
                let last = sections.len() - 1;
                if sections[last].append(chunk) && last > 0 {
                    let _ = commands.send(format!("{} {}\n", wire::MUTE, last - 1));
                }
            }
            tail.extend_from_slice(&buffer[length.saturating_sub(MAX_CAPTURED_BYTES)..length]);
            tail.drain(..tail.len().saturating_sub(MAX_CAPTURED_BYTES));
        }
        Self { sections, tail }
    }

    /// What the worker printed before its first call.
    pub fn get_startup_output(&self) -> String {
        self.decode_section(0).text
    }

    /// What the call at `call_index` printed.
    pub fn get_call_output(&self, call_index: usize) -> CapturedOutput {
        self.decode_section(call_index + 1)
    }

    /// Whether the runtime reported a stack overflow at the end of the stream.
    pub fn has_stack_overflow_message(&self) -> bool {
        String::from_utf8_lossy(&self.tail).contains(STACK_OVERFLOW_MESSAGE)
    }

    fn decode_section(&self, index: usize) -> CapturedOutput {
        let Some(section) = self.sections.get(index) else { return CapturedOutput::default() };
        let text = String::from_utf8_lossy(&section.captured);
        let lines: Vec<&str> =
            text.lines().take_while(|line| !line.contains(STACK_OVERFLOW_MESSAGE)).collect();
        CapturedOutput {
            text: lines.join("\n").trim_end().to_owned(),
            is_truncated: section.byte_count > MAX_CAPTURED_BYTES,
            is_muted: section.byte_count > MUTE_THRESHOLD_BYTES,
        }
    }
}

impl Section {
    /// Returns whether `bytes` took the section over [`MUTE_THRESHOLD_BYTES`].
    fn append(&mut self, bytes: &[u8]) -> bool {
        let capacity_left = MAX_CAPTURED_BYTES - self.captured.len();
        self.captured.extend_from_slice(&bytes[..bytes.len().min(capacity_left)]);
        let was_below_threshold = self.byte_count <= MUTE_THRESHOLD_BYTES;
        self.byte_count += bytes.len();
        was_below_threshold && self.byte_count > MUTE_THRESHOLD_BYTES
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The output captured from a stream that arrives in `chunks`, and the commands sent meanwhile.
    fn read_chunks(chunks: &[&[u8]], call_count: usize) -> (WorkerOutput, Vec<String>) {
        let mut stream: Box<dyn Read> = Box::new(std::io::empty());
        for &chunk in chunks {
            stream = Box::new(stream.chain(chunk));
        }
        let (sender, commands) = std::sync::mpsc::channel();
        (WorkerOutput::read(stream, call_count, &sender), commands.try_iter().collect())
    }

    #[test]
    fn separators_split_the_calls_and_an_extra_one_is_ignored() {
        let (output, _) = read_chunks(&[b"before\xffo", b"ne\n\xff", b"two\xff!"], 2);
        assert_eq!(output.get_startup_output(), "before");
        assert_eq!([0, 1, 2].map(|index| output.get_call_output(index).text), ["one", "two!", ""]);
    }

    #[test]
    fn long_output_is_truncated_and_excessive_output_is_muted_once() {
        let rows = [
            (MAX_CAPTURED_BYTES, false, false),
            (MAX_CAPTURED_BYTES + 1, true, false),
            (MUTE_THRESHOLD_BYTES, true, false),
            (MUTE_THRESHOLD_BYTES + 1, true, true),
            (MUTE_THRESHOLD_BYTES * 5, true, true),
        ];
        for (length, is_truncated, is_muted) in rows {
            let (output, commands) =
                read_chunks(&[b"\xff\xff\xffa", &vec![b'a'; length - 2], b"a"], 3);
            let output = output.get_call_output(2);
            assert_eq!(output.text.len(), MAX_CAPTURED_BYTES);
            assert_eq!(
                (output.is_truncated, output.is_muted),
                (is_truncated, is_muted),
                "{length}"
            );
            assert_eq!(commands, Vec::from_iter(is_muted.then_some("mute 2\n")), "{length}");
        }
    }

    #[test]
    fn excessive_startup_output_mutes_no_call() {
        assert!(read_chunks(&[&vec![b'a'; MUTE_THRESHOLD_BYTES * 2]], 1).1.is_empty());
    }

    #[test]
    fn the_stack_overflow_message_counts_only_at_the_end_and_is_not_call_output() {
        let (start, end): (&[u8], &[u8]) = (b"\nthread 'solution' has over", b"flowed its stack\n");
        let read = |chunks: &[&[u8]]| read_chunks(chunks, 1).0;
        assert!(read(&[b"\xff", &[b'a'; 9000], start, end]).has_stack_overflow_message());
        assert!(!read(&[b"\xff", start, end, &[b'a'; 9000]]).has_stack_overflow_message());
        assert_eq!(read(&[b"\xffmine", start, end]).get_call_output(0).text, "mine");
    }
}
