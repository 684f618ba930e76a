//! All that the screens show.

use crate::room::Room;
use crate::settings::Settings;

#[derive(Debug)]
pub struct State {
    pub settings: Settings,
    pub room: Room,
    /// Whether the simulated Wi-Fi has joined its network.
    pub is_online: bool,
}

impl State {
    pub fn is_connecting(&self) -> bool {
        self.settings.wifi && !self.is_online
    }
}
