//! Every text, in every language.

use ui_core::model::Model;
use ui_core::{Label, text_table};

text_table! {
    #[derive(Model)]
    pub enum Language { English, German, Russian }

    HEATING = ["Heating", "Heizt", "Нагрев"];
    COOLING = ["Cooling", "Kühlt", "Холод"];
    IDLE = ["Idle", "Bereit", "Пауза"];
    FAN_ONLY = ["Fan", "Lüftet", "Обдув"];

    CHART = ["Chart", "Verlauf", "График"];
    LOG = ["Log", "Liste", "Журнал"];
    DAY_AGO = ["24 h ago", "vor 24 h", "24 ч назад"];
    NOW = ["now", "jetzt", "сейчас"];

    SETTINGS = ["Settings", "Optionen", "Настройки"];
    MODE = ["Mode", "Art", "Режим"];
    HEAT = ["Heat", "Heizen", "Тепло"];
    COOL = ["Cool", "Kühlen", "Холод"];
    OFF = ["Off", "Aus", "Выкл"];
    FAN = ["Fan", "Lüfter", "Обдув"];
    AUTO = ["Auto", "Auto", "Авто"];
    ON = ["On", "An", "Вкл"];
    UNITS = ["Units", "Einheit", "Шкала"];
    BRIGHTNESS = ["Brightness", "Helligkeit", "Яркость"];
    THEME = ["Theme", "Stil", "Тема"];
    DARK = ["Dark", "Dunkel", "Ночь"];
    LIGHT = ["Light", "Hell", "День"];
    LANGUAGE = ["Language", "Sprache", "Язык"];
    NAME = ["Room", "Raum", "Имя"];
    OFFSET = ["Offset", "Offset", "Сдвиг"];
    TRIM = ["Trim", "Korr.", "Корр."];
    WIFI = ["Wi-Fi", "WLAN", "Wi-Fi"];
    CONNECTED = ["Connected", "Verbunden", "Подключено"];

    FACTORY_RESET = ["Factory reset", "Zurücksetzen", "Сброс настроек"];
    RESET_ALL = ["Reset all settings?", "Alles zurücksetzen?", "Сбросить всё?"];
    SURE = ["Reset?", "Sicher?", "Сброс?"];
    NO = ["No", "Nein", "Нет"];
    YES = ["Yes", "Ja", "Да"];
    WAS_RESET = ["Settings reset", "Zurückgesetzt", "Сброшено"];
}

// Each list is in the order of its enum.
pub static MODES: [Label; 3] = [HEAT, COOL, OFF];
pub static FANS: [Label; 2] = [AUTO, ON];
pub static SCHEMES: [Label; 2] = [DARK, LIGHT];
pub static SCALES: [&str; 2] = ["°C", "°F"];
pub static LANGUAGES: [&str; 3] = ["English", "Deutsch", "Русский"];
pub static LANGUAGE_CODES: [&str; 3] = ["EN", "DE", "RU"];
