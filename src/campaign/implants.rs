//! The cyberware in a body: where it fits, when it runs, and what it brings along.

use super::{Carried, Character, Growing, Installed, Limit};
use crate::rules::{
    Armor, Fitting, Humanity, Implant, Keyword, Limb, Location, Weapon,
    effect::{Effect, Tag},
    host::{Host, Site},
    names::{self, Named},
};
use itertools::Itertools;

/// Why an implant does not go in. Other implants are given by name.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Misfit {
    NoHost(Host),
    Full(Site),
    Twice,
    Excludes(String),
}

impl Character {
    /// Whether a host is there. A cyberlimb is one even if no implant is on record for it.
    pub fn has_host(&self, site: Site) -> bool {
        match site.location() {
            Some(limb) => self.body.limbs[limb] != Limb::Flesh && !self.body.is_gone(limb),
            None => self.at(Some(site)).any(Installed::is_host),
        }
    }

    pub fn has_cyberware(&self) -> bool {
        !self.implants.is_empty() || Host::Limb.sites().any(|site| self.has_host(site))
    }

    fn at(&self, site: Option<Site>) -> impl Iterator<Item = &Installed> + Clone {
        self.implants.iter().filter(move |it| it.site == site)
    }

    fn is_off(&self, site: Site) -> bool {
        let mut conditions = self.status.conditions.iter();
        conditions.any(|condition| condition.off.contains(&site))
    }

    /// Whether a limb, of flesh or metal, can be used.
    pub fn works(&self, limb: Location) -> bool {
        let mut off = self.status.conditions.iter().flat_map(|it| &it.off);
        self.body.works(limb) && !off.any(|site| site.location() == Some(limb))
    }

    pub fn host_runs(&self, site: Site) -> bool {
        let is_ready = match site.location() {
            Some(limb) => self.has_host(site) && self.body.works(limb),
            None => self.at(Some(site)).any(|it| it.is_host() && it.has_begun()),
        };
        is_ready && !self.is_off(site)
    }

    /// A host that is useless or switched off stops its options (ours).
    pub fn runs(&self, installed: &Installed) -> bool {
        installed.has_begun()
            && installed.site.is_none_or(|site| self.host_runs(site))
            && self.lacks_for(&installed.implant).is_none()
    }

    /// The other implant without which this one does nothing, if they do not have it.
    pub fn lacks_for<'a>(&self, implant: &'a Implant) -> Option<&'a str> {
        let needs = implant.needs.as_deref();
        needs.filter(|&name| self.implants.iter().all(|it| it.name() != name))
    }

    /// The running implants that pass a test.
    pub fn running(&self, test: impl Fn(&Implant) -> bool) -> impl Iterator<Item = &Installed> {
        let passing = self.implants.iter().filter(move |it| test(&it.implant));
        passing.filter(|it| self.runs(it))
    }

    /// The effects of running implants that pass a test. A copy's bonus counts once (ours).
    pub fn implant_effects(
        &self,
        test: impl Fn(&Effect) -> bool + Copy,
    ) -> impl Iterator<Item = (&Installed, &Effect)> {
        let copies = |name| self.running(move |implant| implant.name == name);
        let matters = move |it: &Implant| it.effects.iter().chain(&it.in_both_legs).any(test);
        let first = self.running(matters).filter(move |&installed| {
            let first = copies(installed.name()).next();
            first.is_some_and(|first| std::ptr::eq(first, installed))
        });
        first.flat_map(move |installed| {
            let in_a_leg = |it: &&Installed| it.site.is_some_and(|site| site.host == Host::Leg);
            let is_pair = move || copies(installed.name()).filter(in_a_leg).count() >= 2;
            let of_pair = installed.implant.in_both_legs.iter();
            let own = installed.implant.effects.iter();
            let all = own.chain(of_pair.filter(move |_| is_pair()));
            all.filter(move |it| test(it))
                .map(move |it| (installed, it))
        })
    }

    pub fn is_linked(&self, fitting: Fitting) -> bool {
        self.running(|it| it.links == Some(fitting))
            .next()
            .is_some()
    }

    /// The implant or gear that spares them what has this tag.
    pub fn ignores(&self, tag: Tag) -> Option<&str> {
        let mut implants = self.running(|implant| implant.ignores.contains(&tag));
        let mut gear = self.carried_gear();
        let implant = implants.find(|it| it.limb().is_none()).map(Named::name);
        implant.or_else(|| Some(gear.find(|it| it.gear.ignores.contains(&tag))?.name()))
    }

    /// The option that spares one host what has this tag.
    pub fn shielding(&self, site: Site, tag: Tag) -> Option<&str> {
        let mut options = self.at(Some(site));
        Some(options.find(|it| it.implant.ignores.contains(&tag))?.name())
    }

    /// Where an implant goes, among the sites that are `wanted`. A new limb takes the place of a
    /// lost one first.
    pub fn site_for(
        &self,
        implant: &Implant,
        wanted: impl Fn(Site) -> bool,
    ) -> Result<Option<Site>, Misfit> {
        Ok(match (implant.is, implant.host) {
            (Some(host), _) => {
                let free = host.sites().filter(|&it| wanted(it) && !self.has_host(it));
                let is_whole = |site: &Site| site.location().is_none_or(|it| self.body.works(it));
                Some(free.min_by_key(is_whole).ok_or(Misfit::Twice)?)
            }
            (None, Some(host)) => {
                let hosts = host.sites().filter(|&it| wanted(it) && self.has_host(it));
                let tried = hosts.map(|site| self.has_room(implant, Some(site)).map(|()| site));
                let best = tried.find_or_first(Result::is_ok);
                Some(best.ok_or(Misfit::NoHost(host))??)
            }
            (None, None) => self.has_room(implant, None).map(|()| None)?,
        })
    }

    fn has_room(&self, implant: &Implant, site: Option<Site>) -> Result<(), Misfit> {
        let options = self.at(site).filter(|it| !it.is_host());
        let is_rival =
            |it: &&Installed| implant.group.is_some() && it.implant.group == implant.group;
        let taken = options.clone().count();
        let is_full = |site: &Site| site.host.slots().is_some_and(|slots| taken >= slots);
        if options.clone().any(|it| it.name() == implant.name) {
            Err(Misfit::Twice)
        } else if let Some(rival) = options.clone().find(is_rival) {
            Err(Misfit::Excludes(rival.name().to_owned()))
        } else if let Some(site) = site.filter(is_full) {
            Err(Misfit::Full(site))
        } else {
            Ok(())
        }
    }

    /// Where an implant goes once the rules on hosts and slots are waived.
    pub fn site_anyway(&self, implant: &Implant, wanted: impl Fn(Site) -> bool) -> Option<Site> {
        let hosts = implant.host.into_iter().flat_map(Host::sites);
        let crowded = hosts.filter(|&it| wanted(it)).find(|&it| self.has_host(it));
        self.site_for(implant, wanted).unwrap_or(crowded)
    }

    /// Puts an implant in as at creation, and in spite of any missing host.
    pub fn fit(&mut self, implant: Implant, loss: Humanity) -> Result<(), Limit> {
        let site = self.site_anyway(&implant, |_| true);
        self.implant(Installed::new(implant, site, loss))
    }

    /// Takes the loss, and adds the limb, armor or weapon that an implant brings.
    pub fn implant(&mut self, installed: Installed) -> Result<(), Limit> {
        Limit::Implants.allows(self.implants.len() + 1)?;
        if installed.implant.armor.is_some() {
            Limit::Armor.allows(self.wardrobe().count() + 1)?;
        }
        if let Some(weapon) = &installed.implant.weapon {
            let is_it = |carried: &Carried| {
                carried.weapon.implant && names::same(carried.name(), &weapon.name)
            };
            if !self.weapons.iter().any(is_it) {
                self.arm_with(Weapon {
                    implant: true,
                    aliases: installed.implant.aliases.clone(),
                    ..*weapon.clone()
                })?;
            }
        }
        if let Some(limb) = installed.limb().filter(|_| installed.is_host()) {
            self.take_out(|old| old.site == installed.site);
            self.body.limbs[limb] = Limb::Cyber(0);
        }
        self.lose_humanity(installed.loss);
        self.dress(&installed);
        self.implants.push(installed);
        self.reinforce();
        Ok(())
    }

    /// Takes one out, and a host's options with it. The loss stays, and so does the stump.
    pub fn explant(&mut self, index: usize) -> Vec<Installed> {
        let first = self.implants.remove(index);
        self.strip(&first);
        let site = first.site.filter(|_| first.is_host());
        let options = self.take_out(|option| site.is_some() && option.site == site);
        if let Some(limb) = site.and_then(Site::location) {
            self.body.limbs[limb] = Limb::Lost;
        }
        self.reinforce();
        self.eject_surplus_chips();
        [vec![first], options].concat()
    }

    /// Puts a limb of flesh in place of whatever is left there.
    pub fn regrow(&mut self, limb: Location) {
        self.take_out(|it| it.limb() == Some(limb));
        self.body.limbs[limb] = Limb::Flesh;
        self.reinforce();
    }

    fn take_out(&mut self, test: impl Fn(&Installed) -> bool) -> Vec<Installed> {
        let gone = self.implants.extract_if(.., |it| test(it)).collect_vec();
        gone.iter().for_each(|installed| self.strip(installed));
        gone
    }

    /// Removes the armor and the weapon that an implant has brought.
    fn strip(&mut self, installed: &Installed) {
        self.shed(installed);
        self.weapons
            .retain(|carried| !installed.armed_with(carried));
    }

    fn shed(&mut self, installed: &Installed) -> Option<Armor> {
        self.stowed.retain(|piece| !installed.brought(piece));
        let mut worn = self.body.armor.pieces().iter();
        let index = worn.position(|piece| installed.brought(piece))?;
        Some(self.body.armor.take_off(index))
    }

    /// Brings an implant's armor up to date. Clothing that no longer goes over it is put away.
    fn dress(&mut self, installed: &Installed) {
        let Some(mut piece) = installed.armor() else {
            return;
        };
        piece.wear = self.shed(installed).map_or(piece.wear, |old| old.wear);
        let worn = std::mem::take(&mut self.body.armor).pieces().to_vec();
        let (inner, outer): (Vec<_>, Vec<_>) =
            worn.into_iter().partition(|it| it.implant.is_some());
        let all = inner.len() + outer.len() + self.stowed.len();
        let new = Limit::Armor.allows(all + 1).is_ok().then_some(piece);
        for piece in inner.into_iter().chain(new).chain(outer) {
            self.wear_or_stow(piece);
        }
    }

    fn reinforce(&mut self) {
        for &limb in Location::ALL {
            let options = self.implants.iter().filter(|it| it.limb() == Some(limb));
            self.body.reinforced[limb] = options.map(|it| it.implant.structure).sum();
            let most = self.body.structure(limb);
            if let Limb::Cyber(lost) = &mut self.body.limbs[limb] {
                *lost = most.min(*lost);
            }
        }
    }

    /// Lets whole days pass for implants.
    pub(super) fn grow(&mut self, days: i32) {
        for index in 0..self.implants.len() {
            let installed = &mut self.implants[index];
            installed.used_today = 0;
            let (Some(growing), Some(left)) = (installed.growing, installed.days_left()) else {
                continue;
            };
            installed.growing = (days < left).then_some(Growing {
                days: growing.days + days,
                ..growing
            });
            let installed = installed.clone();
            self.dress(&installed);
        }
    }
}
