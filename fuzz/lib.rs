//! What the targets share.

/// The bytes with a record's checksum after them, which a fuzzer would never find by itself.
pub fn sealed(bytes: &[u8]) -> Vec<u8> {
    let sum = bytes.iter().fold(0x811c_9dc5u32, |sum, &byte| (sum ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    [bytes, &sum.to_le_bytes()].concat()
}
