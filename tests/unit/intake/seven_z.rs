//! The memory that a 7z asks for. These are written byte by byte, to ask for any amount.

use super::support::*;

/// LZMA2's numbers for dictionaries of 4 kB, 256 MB and 1.5 GB.
pub const SMALL: u8 = 0;
const ULTRA: u8 = 32;
const HUGE: u8 = 37;
const CODE: &[u8] = b"// Tag: A";

fn checksum(bytes: &[u8]) -> [u8; 4] {
    let mut crc = flate2::Crc::new();
    crc.update(bytes);
    crc.sum().to_le_bytes()
}

/// An LZMA2 stream that holds up to 100 bytes as they are.
fn stored(bytes: &[u8]) -> Vec<u8> {
    [&[1, 0, bytes.len() as u8 - 1], bytes, &[0]].concat()
}

/// Describes one `stored` stream of `size` bytes that starts at `start`.
fn stream_info(start: u8, size: u8, dictionary: u8) -> Vec<u8> {
    let packed = [0x06, start, 1, 0x09, size + 4, 0];
    let coder = [0x07, 0x0B, 1, 0, 1, 0x21, 0x21, 1, dictionary, 0x0C, size, 0];
    [&packed[..], &coder].concat()
}

fn header(names: &[&str], dictionary: u8) -> Vec<u8> {
    let (count, size) = (names.len() as u8, CODE.len() as u8);
    let mut header = vec![0x01, 0x04];
    header.extend(stream_info(0, count * size, dictionary));
    // The size of each file but the last.
    header.extend([0x08, 0x0D, count, 0x09]);
    header.extend(vec![size; names.len() - 1]);
    header.extend([0, 0]);
    let names = names.join("\0") + "\0";
    header.extend([0x05, count, 0x11, 2 * names.len() as u8 + 1, 0]);
    header.extend(names.encode_utf16().flat_map(u16::to_le_bytes));
    header.extend([0, 0]);
    header
}

fn archive(streams: &[u8], header: &[u8]) -> Vec<u8> {
    let [start, size] = [streams.len(), header.len()].map(|length| (length as u64).to_le_bytes());
    let pointer = [&start[..], &size, &checksum(header)].concat();
    [&b"7z\xBC\xAF\x27\x1C\0\x04"[..], &checksum(&pointer), &pointer, streams, header].concat()
}

pub fn seven_z(names: &[&str], dictionary: u8) -> Vec<u8> {
    archive(&stored(&CODE.repeat(names.len())), &header(names, dictionary))
}

fn with_encoded_header(files_dictionary: u8, header_dictionary: u8) -> Vec<u8> {
    let (files, header) = (stored(CODE), header(&["board.rs"], files_dictionary));
    let info = stream_info(files.len() as u8, header.len() as u8, header_dictionary);
    archive(&[files, stored(&header)].concat(), &[&[0x17], &info[..], &[0]].concat())
}

fn row_of(bytes: Vec<u8>) -> Row {
    row(&[file("a.7z", bytes), file("notes.md", "")])
}

#[test]
fn the_highest_presets_dictionary_is_read() {
    for bytes in [seven_z(&["board.rs"], ULTRA), with_encoded_header(ULTRA, SMALL)] {
        let row = row_of(bytes);
        assert_eq!(row.tags, ["A"], "{}", row.said());
    }
}

#[test]
fn a_huge_dictionary_is_refused() {
    // 7-Zip's own header uses LZMA, whose dictionary's size is the four bytes after `5D`.
    let real = include_bytes!("archives/work.7z");
    let mut real_header = real[264..].to_vec();
    real_header[19..23].copy_from_slice(&(1536_u32 << 20).to_le_bytes());
    for bytes in [
        seven_z(&["board.rs"], HUGE),
        with_encoded_header(HUGE, SMALL),
        with_encoded_header(SMALL, HUGE),
        archive(&real[32..264], &real_header),
    ] {
        let row = row_of(bytes);
        assert!(!row.is_final() && row.said().contains("over 300 MB of memory"), "{}", row.said());
    }
}
