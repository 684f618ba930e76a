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
        #[model(label = "עברית")]
        Hebrew,
    }

    HEATING = ["Heating", "Heizt", "Нагрев", "חימום"];
    COOLING = ["Cooling", "Kühlt", "Холод", "קירור"];
    IDLE = ["Idle", "Bereit", "Пауза", "המתנה"];
    FAN_ONLY = ["Fan", "Lüftet", "Обдув", "אוורור"];

    CHART = ["Chart", "Verlauf", "График", "גרף"];
    LOG = ["Log", "Liste", "Журнал", "יומן"];
    DAY_AGO = ["24 h ago", "vor 24 h", "24 ч назад", "לפני 24 שעות"];
    NOW = ["now", "jetzt", "сейчас", "עכשיו"];

    SETTINGS = ["Settings", "Optionen", "Настройки", "הגדרות"];
    MODE = ["Mode", "Art", "Режим", "מצב"];
    HEAT = ["Heat", "Heizen", "Тепло", "חום"];
    COOL = ["Cool", "Kühlen", "Холод", "קור"];
    OFF = ["Off", "Aus", "Выкл", "כבוי"];
    ON = ["On", "An", "Вкл", "פועל"];
    PROFILE = ["Profile", "Profil", "План", "פרופיל"];
    BRIGHTNESS = ["Brightness", "Helligkeit", "Яркость", "בהירות"];
    WIFI = ["Wi-Fi", "WLAN", "Wi-Fi", "Wi-Fi"];
    LOCK = ["Child lock", "Sperre", "Замок", "נעילת ילדים"];
    PROFILES = ["Profiles", "Profile", "Планы", "פרופילים"];
    DAY = ["Day", "Tag", "День", "יום"];
    NIGHT = ["Night", "Nacht", "Ночь", "לילה"];
    AWAY = ["Away", "Urlaub", "Отъезд", "חופשה"];
    DEFAULT = ["Default", "Vorgabe", "Основа", "רגיל"];
    TARGET = ["Target", "Soll", "Цель", "יעד"];
    FAN = ["Fan", "Lüfter", "Обдув", "מאוורר"];
    LIKE = ["Like", "Wie", "Как", "כמו"];
    INHERIT = ["Inherit", "Erben", "Вернуть", "בירושה"];
    DISPLAY = ["Display", "Anzeige", "Экран", "תצוגה"];
    LANGUAGE = ["Text", "Text", "Язык", "שפה"];
    LIGHT = ["Light", "Hell", "Светлый", "בהיר"];
    SENSOR = ["Sensor", "Fühler", "Датчик", "חיישן"];
    NAME = ["Room", "Raum", "Имя", "חדר"];
    OFFSET = ["Offset", "Offset", "Сдвиг", "תיקון"];
    FACTORY_RESET = ["Factory reset", "Zurücksetzen", "Общий сброс", "איפוס יצרן"];
    UNDO = ["Undo", "Rückgängig", "Отменить", "ביטול"];

    RESET_ALL = ["Reset all settings?", "Alles zurücksetzen?", "Сбросить всё?", "לאפס הכול?"];
    RESET = ["Reset?", "Sicher?", "Сброс?", "לאפס?"];
    UNLOCK_ALL = ["Unlock the controls?", "Sperre aufheben?", "Снять замок?", "לבטל את הנעילה?"];
    UNLOCK = ["Unlock?", "Öffnen?", "Снять?", "לפתוח?"];
    NO = ["No", "Nein", "Нет", "לא"];
    YES = ["Yes", "Ja", "Да", "כן"];
    WAS_RESET = ["Settings reset", "Zurückgesetzt", "Сброшено", "בוצע איפוס"];
    CONNECTED = ["Connected", "Verbunden", "Подключено", "מחובר"];
}

/// What the menu says besides the labels of the settings.
pub static MENU: Words = Words::ENGLISH
    .on_and_off(ON, OFF)
    .none(DEFAULT)
    .reset(INHERIT);
