//! A campaign's house rules. They are plain data, so any mix is valid.

use super::{Keyword, StatScale, creation::StatPoints, keywords};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

keywords! {
    #[derive(Default)]
    pub enum CheckDice("dice") { #[default] D10 = "d10", TwoD10 = "2d10", }
    #[derive(Default)]
    pub enum Explode("explode") { #[default] Chain = "chain", Once = "once", }
    #[derive(Default)]
    pub enum DamageModel("damage") { #[default] Book = "book", KillBruise = "kill_bruise", }
    #[derive(Default)]
    pub enum BtmRule("btm") { #[default] All = "all", BruiseOnly = "bruise_only", }
    #[derive(Default)]
    pub enum ArmorScale("armor_scale") { #[default] Full = "full", TwoThirds = "two_thirds", }
    #[derive(Default)]
    pub enum ArmorWear("armor_wear") { #[default] On = "on", Off = "off", }
    #[derive(Default)]
    pub enum HeadDouble("head_double") { #[default] BeforeBtm = "before_btm", AfterBtm = "after_btm", }
    #[derive(Default)]
    pub enum Pricing("pricing") { #[default] Book = "book", Additive = "additive", }
    #[derive(Default)]
    pub enum Saves("saves") { #[default] Auto = "auto", Ask = "ask", }
    #[derive(Default)]
    pub enum AmmoTracking("ammo") { #[default] Tracked = "tracked", Untracked = "untracked", Stock = "stock", }
    #[derive(Default)]
    pub enum WeightRule("weight") { #[default] Shown = "shown", Enforced = "enforced", }
    #[derive(Default)]
    pub enum RecoilRule("recoil") { #[default] Off = "off", On = "on", Strict = "strict", }
    #[derive(Default)]
    pub enum RofShots("rof_shots") { #[default] Action = "action", Free = "free", }
    #[derive(Default)]
    pub enum NetTurns("net_turns") {
        #[default]
        Three = "3",
        One = "1",
    }

    #[derive(Default)]
    pub enum IpRule("ip") { #[default] Skill = "skill", Pool = "pool", }
    #[derive(Default)]
    pub enum Licenses("licenses") { #[default] On = "on", Off = "off", }
    #[derive(Default)]
    pub enum GunDevice("gun_device") { #[default] None = "none", Chip = "chip", Camera = "camera", }
    #[derive(Default)]
    pub enum TypedDice("typed_dice") { #[default] Everyone = "everyone", Gm = "gm", }
    #[derive(Default)]
    pub enum Sheets("sheets") { #[default] Open = "open", Earned = "earned", Locked = "locked", }
    #[derive(Default)]
    pub enum LanguageRule("language") { #[default] Auto = "auto", En = "en", De = "de", }

    pub enum Preset("preset") { Book = "book", Realityhack = "realityhack", }
}

impl NetTurns {
    /// How many a netrunner plays in one turn of a fight.
    pub fn count(self) -> i32 {
        match self {
            Self::Three => 3,
            Self::One => 1,
        }
    }
}

/// What a setting can be set to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Allowed {
    pub words: Vec<&'static str>,
    pub numbers: Option<RangeInclusive<i32>>,
}

/// Declares the settings struct together with access to its fields by name.
macro_rules! settings {
    (
        words { $($word:ident: $kind:ty => $word_name:ident = $word_code:literal,)+ }
        numbers { $($number:ident: $range:expr, default $usual:literal => $number_name:ident = $number_code:literal,)+ }
        words_or_numbers { $($either:ident: $type:ty => $either_name:ident = $either_code:literal,)+ }
    ) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
        #[serde(default)]
        pub struct Settings {
            $(pub $word: $kind,)+
            $(pub $number: i32,)+
            $(pub $either: $type,)+
        }

        impl Default for Settings {
            fn default() -> Self {
                Self {
                    $($word: Default::default(),)+
                    $($number: $usual,)+
                    $($either: Default::default(),)+
                }
            }
        }

        keywords! {
            pub enum Setting("setting") {
                $($word_name = $word_code,)+
                $($number_name = $number_code,)+
                $($either_name = $either_code,)+
            }
        }

        impl Setting {
            pub fn allowed(self) -> Allowed {
                let (words, numbers) = match self {
                    $(Self::$word_name => (<$kind>::ALL.iter().map(|w| w.code()).collect(), None),)+
                    $(Self::$number_name => (Vec::new(), Some($range)),)+
                    $(Self::$either_name => (<$type>::words(), Some(<$type>::RANGE)),)+
                };
                Allowed { words, numbers }
            }
        }

        impl Settings {
            /// The present value, as it is typed.
            pub fn get(&self, setting: Setting) -> String {
                match setting {
                    $(Setting::$word_name => self.$word.code().to_owned(),)+
                    $(Setting::$number_name => self.$number.to_string(),)+
                    $(Setting::$either_name => self.$either.to_string(),)+
                }
            }

            /// These settings with one changed, unless `value` is not allowed for it.
            pub fn with(mut self, setting: Setting, value: &str) -> Option<Self> {
                match setting {
                    $(Setting::$word_name => self.$word = Keyword::from_code(value)?,)+
                    $(Setting::$number_name => {
                        self.$number = value.parse().ok().filter(|n| $range.contains(n))?;
                    })+
                    $(Setting::$either_name => self.$either = <$type>::parse(value)?,)+
                }
                Some(self)
            }
        }
    };
}

settings! {
    words {
        dice: CheckDice => Dice = "dice",
        explode: Explode => Explode = "explode",
        stat_scale: StatScale => StatScale = "stat_scale",
        damage: DamageModel => Damage = "damage",
        btm: BtmRule => Btm = "btm",
        armor_scale: ArmorScale => ArmorScale = "armor_scale",
        armor_wear: ArmorWear => ArmorWear = "armor_wear",
        head_double: HeadDouble => HeadDouble = "head_double",
        pricing: Pricing => Pricing = "pricing",
        saves: Saves => Saves = "saves",
        ammo: AmmoTracking => Ammo = "ammo",
        weight: WeightRule => Weight = "weight",
        recoil: RecoilRule => Recoil = "recoil",
        rof_shots: RofShots => RofShots = "rof_shots",
        net_turns: NetTurns => NetTurns = "net_turns",
        ip: IpRule => Ip = "ip",
        licenses: Licenses => Licenses = "licenses",
        gun_device: GunDevice => GunDevice = "gun_device",
        typed_dice: TypedDice => TypedDice = "typed_dice",
        sheets: Sheets => Sheets = "sheets",
        language: LanguageRule => Language = "language",
    }
    numbers {
        difficulty_shift: -10..=10, default 0 => DifficultyShift = "difficulty_shift",
        license_step_days: 0..=365, default 0 => LicenseStepDays = "license_step_days",
        resale: 0..=100, default 50 => Resale = "resale",
    }
    words_or_numbers {
        stat_points: StatPoints => StatPoints = "stat_points",
    }
}

impl Settings {
    /// Takes the game's rules from a preset and keeps the table's habits.
    pub fn with_preset(self, preset: Preset) -> Self {
        let book = Self {
            saves: self.saves,
            ammo: self.ammo,
            weight: self.weight,
            resale: self.resale,
            recoil: self.recoil,
            rof_shots: self.rof_shots,
            net_turns: self.net_turns,
            license_step_days: self.license_step_days,
            ip: self.ip,
            stat_points: self.stat_points,
            licenses: self.licenses,
            gun_device: self.gun_device,
            typed_dice: self.typed_dice,
            sheets: self.sheets,
            language: self.language,
            ..Self::default()
        };
        match preset {
            Preset::Book => book,
            Preset::Realityhack => Self {
                dice: CheckDice::TwoD10,
                damage: DamageModel::KillBruise,
                armor_scale: ArmorScale::TwoThirds,
                pricing: Pricing::Additive,
                ..book
            },
        }
    }

    /// The preset that these settings are, unless they are a mix.
    pub fn preset(self) -> Option<Preset> {
        let mut presets = Preset::ALL.iter().copied();
        presets.find(|&preset| self.with_preset(preset) == self)
    }

    /// A difficulty as this campaign plays it.
    pub fn shifted(&self, difficulty: i32) -> i32 {
        difficulty + self.difficulty_shift
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_preset_leaves_the_tables_habits_alone() {
        let ours = Settings::default().with(Setting::Saves, "ask").unwrap();
        let ours = ours.with(Setting::DifficultyShift, "+5").unwrap();
        let hack = ours.with_preset(Preset::Realityhack);
        assert_eq!((hack.saves, hack.difficulty_shift), (Saves::Ask, 0));
        assert_eq!(hack.get(Setting::Dice), "2d10");
        assert_eq!(
            (ours.preset(), hack.preset()),
            (None, Some(Preset::Realityhack))
        );
    }

    #[test]
    fn values_out_of_bounds_are_refused() {
        assert_eq!(
            Settings::default().with(Setting::DifficultyShift, "11"),
            None
        );
        assert_eq!(Settings::default().with(Setting::Dice, "3d6"), None);
    }
}
