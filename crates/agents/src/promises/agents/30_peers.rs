//! The ten peer-designed agents. Their code is in the `peers` module.

use counteroffer_engine::promises::{Form, Promises};

use super::Declaration;
use crate::parameter::parameters;
use crate::promises::peers::{DESIGNS, Peer, PeerNumbers};
use crate::promises::player::Player;
use crate::{Agent, Appearance, Config, Profile, hair};

pub const AGENTS: &[Declaration] = &[
    Declaration {
        profile: peer(
            "peer-a",
            "Trades evenly when in need, and stops paying a partner who has once broken a promise.",
            Appearance::new(10, hair::SHORT, 300),
        ),
        build: |config, _| build(0, config),
    },
    Declaration {
        profile: peer(
            "peer-b",
            "Offers more the longer it is stuck, and pays only while in need.",
            Appearance::new(83, hair::SWEPT, 310),
        ),
        build: |config, _| build(1, config),
    },
    Declaration {
        profile: peer(
            "peer-c",
            "Trades with trusted partners when in need, and sends whatever it can.",
            Appearance::new(156, hair::PARTED, 320),
        ),
        build: |config, _| build(2, config),
    },
    Declaration {
        profile: peer(
            "peer-d",
            "Weighs each offer by its trust in the partner.",
            Appearance::new(229, hair::JAGGED, 330),
        ),
        build: |config, _| build(3, config),
    },
    Declaration {
        profile: peer(
            "peer-e",
            "As peer-d, but never gives more than it gets, and shuns debtors.",
            Appearance::new(302, hair::FRINGE, 340),
        ),
        build: |config, _| build(4, config),
    },
    Declaration {
        profile: peer(
            "peer-f",
            "Demands three for one from players who are stuck, and seldom pays them.",
            Appearance::new(15, hair::SHORT, 350),
        ),
        build: |config, _| build(5, config),
    },
    Declaration {
        profile: peer(
            "peer-g",
            "Accepts anything when independent, and pays only for fair deals while in need.",
            Appearance::new(88, hair::SWEPT, 360),
        ),
        build: |config, _| build(6, config),
    },
    Declaration {
        profile: peer(
            "peer-h",
            "Drives hard bargains, and pays only partners with a good record.",
            Appearance::new(161, hair::PARTED, 370),
        ),
        build: |config, _| build(7, config),
    },
    Declaration {
        profile: peer(
            "peer-i",
            "Pays any price for a chip that it needs, and answers a broken promise in kind.",
            Appearance::new(234, hair::JAGGED, 380),
        ),
        build: |config, _| build(8, config),
    },
    Declaration {
        profile: Profile {
            is_trustworthy: true,
            ..peer(
                "peer-j",
                "Promises only what it can spare, and always pays.",
                Appearance::new(307, hair::FRINGE, 390),
            )
        },
        build: |config, _| build(9, config),
    },
];

const fn peer(id: &'static str, description: &'static str, appearance: Appearance) -> Profile {
    let source = "A reconstruction of a peer-designed agent of Talman's thesis";
    Profile {
        appearance: Appearance { is_folded_away: true, ..appearance },
        only_form: Some(Form::Group),
        ..Profile::new(id, description, source).with_parameters(parameters!(PeerNumbers::PARAMETERS))
    }
}

fn build(design: usize, config: &Config) -> Box<dyn Agent<Promises>> {
    Box::new(Player::new(Peer { design: DESIGNS[design], numbers: config.into() }))
}
