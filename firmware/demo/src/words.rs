//! Every text, in every language.

use ui_core::model::{Model, Words};
use ui_core::text_table;

text_table! {
    #[derive(Model)]
    pub enum Language {
        English,
        #[model(label = "Deutsch")]
        German,
        #[model(label = "Русский")]
        Russian,
    }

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
    ON = ["On", "An", "Вкл"];
    PROFILE = ["Profile", "Profil", "План"];
    BRIGHTNESS = ["Brightness", "Helligkeit", "Яркость"];
    WIFI = ["Wi-Fi", "WLAN", "Wi-Fi"];
    LOCK = ["Child lock", "Sperre", "Замок"];
    PROFILES = ["Profiles", "Profile", "Планы"];
    DAY = ["Day", "Tag", "День"];
    NIGHT = ["Night", "Nacht", "Ночь"];
    AWAY = ["Away", "Urlaub", "Отъезд"];
    DEFAULT = ["Default", "Vorgabe", "Основа"];
    TARGET = ["Target", "Soll", "Цель"];
    FAN = ["Fan", "Lüfter", "Обдув"];
    LIKE = ["Like", "Wie", "Как"];
    INHERIT = ["Inherit", "Erben", "Вернуть"];
    DISPLAY = ["Display", "Anzeige", "Экран"];
    LANGUAGE = ["Text", "Text", "Язык"];
    LIGHT = ["Light", "Hell", "Светлый"];
    SENSOR = ["Sensor", "Fühler", "Датчик"];
    NAME = ["Room", "Raum", "Имя"];
    OFFSET = ["Offset", "Offset", "Сдвиг"];
    FACTORY_RESET = ["Factory reset", "Zurücksetzen", "Общий сброс"];
    UNDO = ["Undo", "Rückgängig", "Отменить"];

    RESET_ALL = ["Reset all settings?", "Alles zurücksetzen?", "Сбросить всё?"];
    RESET = ["Reset?", "Sicher?", "Сброс?"];
    UNLOCK_ALL = ["Unlock the controls?", "Sperre aufheben?", "Снять замок?"];
    UNLOCK = ["Unlock?", "Öffnen?", "Снять?"];
    NO = ["No", "Nein", "Нет"];
    YES = ["Yes", "Ja", "Да"];
    WAS_RESET = ["Settings reset", "Zurückgesetzt", "Сброшено"];
    CONNECTED = ["Connected", "Verbunden", "Подключено"];
}

/// What the menu says besides the labels of the settings.
pub static MENU: Words = Words::ENGLISH
    .on_and_off(ON, OFF)
    .none(DEFAULT)
    .reset(INHERIT);
