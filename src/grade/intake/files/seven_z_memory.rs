//! Refuses a 7z that would take too much memory. The crate takes whatever an archive asks for.
//!
//! sevenz-rust2 0.25 has `new_with_memory_limit` for this, but needs Rust 1.93.

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, SeekFrom};

use sevenz_rust2::{Archive, Coder, EncoderMethod};

use super::obstacle::{Obstacle, ReadError};

/// 7-Zip's highest preset asks for at most 256 MB, and for less if the files are smaller.
const MOST_MEMORY: u64 = 300 << 20;

/// The format's marks for the parts of a header.
const END: u8 = 0x00;
const PACK_INFO: u8 = 0x06;
const UNPACK_INFO: u8 = 0x07;
const SIZES: u8 = 0x09;
const CHECKSUMS: u8 = 0x0A;
const BLOCKS: u8 = 0x0B;
const UNPACKED_SIZES: u8 = 0x0C;
const ENCODED_HEADER: u8 = 0x17;

/// The header lists the files. It is usually compressed itself, with a dictionary of its own, and
/// the crate unpacks it as soon as it opens the archive. So this comes first.
pub fn check_header(file: &File) -> Result<(), ReadError> {
    let mut reader = BufReader::new(file);
    reader.seek(SeekFrom::Start(12))?;
    let offset = u64::from_le_bytes(read_bytes(&mut reader)?);
    let size = u64::from_le_bytes(read_bytes(&mut reader)?);
    let start = offset.saturating_add(32);
    if size == 0 || start.saturating_add(size) > file.metadata()?.len() {
        return Err(damaged("it is cut short, or empty"));
    }
    check_memory(size)?;
    reader.seek(SeekFrom::Start(start))?;
    if read_byte(&mut reader)? != ENCODED_HEADER {
        return Ok(());
    }
    skip_pack_info(&mut reader)?;
    check_memory(memory_to_unpack_header(&mut reader)?)
}

/// Blocks are unpacked one at a time, each with all of its coders at once.
pub fn check_blocks(archive: &Archive) -> Result<(), ReadError> {
    for block in &archive.blocks {
        let mut memory = 0;
        for coder in &block.coders {
            memory += dictionary_size(coder.encoder_method_id(), &properties_of(coder))?;
        }
        check_memory(memory)?;
    }
    Ok(())
}

fn check_memory(bytes: u64) -> Result<(), ReadError> {
    if bytes > MOST_MEMORY {
        return Err(ReadError::Work(Obstacle::OverMemory(MOST_MEMORY)));
    }
    Ok(())
}

/// The crate shows them only through `Debug`. Should that change, there are none, and then every
/// compressed 7z is refused and the tests fail.
fn properties_of(coder: &Coder) -> Vec<u8> {
    let shown = format!("{coder:?}");
    let Some((_, list)) = shown.split_once("properties: [") else {
        return Vec::new();
    };
    list.split([',', ']']).map_while(|number| number.trim().parse::<u8>().ok()).collect()
}

fn dictionary_size(method: &[u8], properties: &[u8]) -> Result<u64, ReadError> {
    match (method, properties) {
        (EncoderMethod::ID_LZMA, &[_, a, b, c, d]) => Ok(u32::from_le_bytes([a, b, c, d]).into()),
        // The sizes go 4 kB, 6 kB, 8 kB, 12 kB and so on.
        (EncoderMethod::ID_LZMA2, &[step @ 0..=40]) => {
            Ok((2 + u64::from(step % 2)) << (step / 2 + 11))
        }
        (EncoderMethod::ID_LZMA | EncoderMethod::ID_LZMA2, _) => {
            Err(damaged("its dictionary has no size"))
        }
        _ => Ok(0),
    }
}

/// Passes over where the compressed header lies, and how long it is.
fn skip_pack_info(reader: &mut impl Read) -> Result<(), ReadError> {
    expect(reader, &[PACK_INFO])?;
    let _position = read_number(reader)?;
    let one_stream = 1;
    expect(reader, &[one_stream, SIZES])?;
    let _size = read_number(reader)?;
    match read_byte(reader)? {
        END => Ok(()),
        CHECKSUMS => {
            let has_checksum = read_byte(reader)? != 0 || read_byte(reader)? != 0;
            if has_checksum {
                read_bytes::<4>(reader)?;
            }
            expect(reader, &[END])
        }
        _ => Err(unreadable_header()),
    }
}

/// Its dictionary, and the unpacked header. Only a locked header has more than one coder.
fn memory_to_unpack_header(reader: &mut impl Read) -> Result<u64, ReadError> {
    let (one_block, not_external, one_coder) = (1, 0, 1);
    expect(reader, &[UNPACK_INFO, BLOCKS, one_block, not_external, one_coder])?;
    let flags = read_byte(reader)?;
    let has_several_streams = flags & 0x10 != 0;
    let has_properties = flags & 0x20 != 0;
    if has_several_streams {
        return Err(unreadable_header());
    }
    let mut method = vec![0; usize::from(flags & 0x0F)];
    reader.read_exact(&mut method)?;
    let mut properties = Vec::new();
    if has_properties {
        let length = read_number(reader)?;
        reader.by_ref().take(length).read_to_end(&mut properties)?;
    }
    expect(reader, &[UNPACKED_SIZES])?;
    let unpacked_size = read_number(reader)?;
    Ok(unpacked_size.saturating_add(dictionary_size(&method, &properties)?))
}

/// Each leading one of the first byte stands for another byte. Its other bits are the highest.
fn read_number(reader: &mut impl Read) -> io::Result<u64> {
    let first = read_byte(reader)?;
    let more = first.leading_ones() as usize;
    let mut bytes = [0; 8];
    reader.read_exact(&mut bytes[..more])?;
    if more < 8 {
        bytes[more] = first & (0x7F >> more);
    }
    Ok(u64::from_le_bytes(bytes))
}

fn expect(reader: &mut impl Read, bytes: &[u8]) -> Result<(), ReadError> {
    for &expected in bytes {
        if read_byte(reader)? != expected {
            return Err(unreadable_header());
        }
    }
    Ok(())
}

fn read_byte(reader: &mut impl Read) -> io::Result<u8> {
    let [byte] = read_bytes(reader)?;
    Ok(byte)
}

fn read_bytes<const N: usize>(reader: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    reader.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn unreadable_header() -> ReadError {
    damaged("its list of files is damaged, or locked")
}

fn damaged(why: &str) -> ReadError {
    ReadError::Work(Obstacle::Damaged(why.into()))
}
