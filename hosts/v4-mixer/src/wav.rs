/// The bytes of a WAV file: one channel of 16-bit samples, `rate` to a second.
pub fn wav(samples: &[i16], rate: u32) -> Vec<u8> {
    let data: Vec<u8> = samples.iter().flat_map(|sample| sample.to_le_bytes()).collect();
    let chunk =
        |name: &[u8], body: &[u8]| [name, &(body.len() as u32).to_le_bytes(), body].concat();
    // Plain samples and one channel; samples and bytes a second; bytes and bits a sample.
    let format =
        [[1, 0, 1, 0], rate.to_le_bytes(), (2 * rate).to_le_bytes(), [2, 0, 16, 0]].concat();
    chunk(b"RIFF", &[b"WAVE".into(), chunk(b"fmt ", &format), chunk(b"data", &data)].concat())
}
