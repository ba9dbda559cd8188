//! The encoder for the chip's ADPCM.

use kyotai_format::score::{Adpcm, SampleHeader};

/// The values that the first step is chosen to suit.
const OPENING: usize = 32;

/// A sample as the ROM holds it.
pub(super) fn encode(values: &[f32], rate: u16) -> Vec<u8> {
    let values: Vec<_> = values.iter().map(|value| (value * 32_768.0).round() as i16).collect();
    let opening = &values[..values.len().min(OPENING)];
    let first_step = (0..=Adpcm::TOP_STEP).min_by_key(|&step| codes(opening, step).1).unwrap_or(0);
    let header = SampleHeader { len: values.len() as u32, rate, first_step };
    let mut data = bytemuck::bytes_of(&header).to_vec();
    let codes = codes(&values, first_step).0;
    data.extend(codes.chunks(2).map(|two| two[0] | two.get(1).unwrap_or(&0) << 4));
    data
}

/// The codes for `values`, and their squared error.
fn codes(values: &[i16], first_step: u16) -> (Vec<u8>, u64) {
    let (mut decoder, mut error) = (Adpcm::new(first_step), 0);
    let code = |&value: &i16| {
        let miss = |code: &u8| {
            let mut trial = decoder;
            trial.decode(*code);
            trial.value.abs_diff(value)
        };
        let sign = if value < decoder.value { 8 } else { 0 };
        let code = (sign..sign + 8).min_by_key(miss).unwrap_or(sign);
        decoder.decode(code);
        error += u64::from(decoder.value.abs_diff(value)).pow(2);
        code
    };
    (values.iter().map(code).collect(), error)
}
