//! A real [`Encoder`] on simulated pins.

use ui_core::{Encoder, Input, Instant, Key, Millis, Pulses, Quadrature};

use super::keys::Button;

/// Longer than the time between any two clicks of a spin.
const PAUSE: u32 = 1000;

/// Its clock runs only while the user waits, so an animation that is played out does not slow a spin.
pub(super) struct Knob {
    contacts: [Button; 2],
    encoder: Encoder<Button>,
    clock: u32,
    /// The milliseconds since the last click.
    waited: u32,
}

impl Knob {
    pub fn new() -> Self {
        let contacts = [Button::default(), Button::default()];
        contacts.iter().for_each(|contact| contact.set(true));
        let [a, b] = contacts.clone();
        let mut encoder = Encoder::new(a, b, Quadrature::new(Pulses::Four));
        let Ok(_) = encoder.scan(Instant::from_millis(0));
        Self {
            contacts,
            encoder,
            clock: 0,
            waited: 0,
        }
    }

    pub fn wait(&mut self, time: Millis) {
        self.waited = self.waited.saturating_add(time.get()).min(PAUSE);
    }

    /// What a press of `key` gives. Clicks with no time between them are counted out, and no spin.
    pub fn press(&mut self, key: Key) -> Option<Input> {
        let [a, b] = &self.contacts;
        let (first, second) = match key {
            Key::Next => (a, b),
            Key::Prev => (b, a),
            _ => {
                self.waited = PAUSE;
                return Some(key.into());
            }
        };
        self.clock = self
            .clock
            .wrapping_add(match std::mem::take(&mut self.waited) {
                0 => PAUSE,
                waited => waited,
            });
        for (contact, is_high) in [
            (first, false),
            (second, false),
            (first, true),
            (second, true),
        ] {
            contact.set(is_high);
            let Ok(_) = self.encoder.scan(Instant::from_millis(self.clock));
        }
        self.encoder.next_input()
    }
}
