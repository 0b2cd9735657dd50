//! Games that begin with an invitation.

use counteroffer_engine::{GameKind, with_game};
use counteroffer_host::client::Player;
use counteroffer_log::{read, with_record};
use counteroffer_messages::Goodbye;
use counteroffer_messages::player::{Join, PresenceState, Request};
use counteroffer_messages::screen::Page;

use crate::people::Person;
use crate::process::Host;

fn is_over(player: &Player) -> bool {
    matches!(player.page(), Some(Page::Over { .. }))
}

#[tokio::test]
async fn friends_play_every_game_get_their_own_reveal_and_have_a_rematch() {
    let host = Host::start(&[]);
    let links = GameKind::ALL.map(|game| (game, "agent=remote")).into_iter();
    for (game, query) in links.chain([(GameKind::Promises, "agent=peer-a&agent=remote&agent=mystery&delay=0")]) {
        let room = host.invite(game.id(), query);
        let mut inviter = Person::join(&host, &room, "inviter").await;
        assert_eq!(inviter.page(), Some(&Page::Waiting { then: None }));
        let mut friend = Person::join(&host, &room, "friend").await;
        assert_eq!(Person::join(&host, &room, "stranger").await.goodbye, Some(Goodbye::Full));
        tokio::join!(inviter.play_until(is_over), friend.play_until(is_over));

        let records = [&inviter, &friend].map(|person| {
            let Some(Page::Over { result, game: seated }) = person.page() else { unreachable!() };
            let record = with_game!(game, G => read::record_of::<G>(&result.records[0])).unwrap();
            assert!(with_record!(&record, record => record.replay().is_ok()));
            assert_eq!(record.person(), Some(seated.seat));
            record
        });
        assert!(records[0].person() != records[1].person() && records[0].outcome() == records[1].outcome());

        inviter.ask(Request::Continue).await;
        friend.until("the wish", |it| it.status.partners.iter().any(|it| it.state == PresenceState::Ready)).await;
        friend.ask(Request::Continue).await;
        assert_eq!(inviter.playing().await.number, 1);
    }
}

#[tokio::test]
async fn a_second_tab_takes_a_free_seat_and_later_its_own() {
    let host = Host::start(&[]);
    let room = host.invite("contract", "agent=remote");
    let mut first = Person::join(&host, &room, "").await;
    let tab = |earlier: &Player| Join { earlier_token: Some(earlier.token.clone()), ..Player::newcomer(&room, None) };
    let mut second = Person::arrive(&host.address, tab(&first)).await;
    assert_ne!(first.playing().await.seat, second.playing().await.seat);
    assert!(first.try_to(Request::SeatAgent { player: 1 }).await.is_err());
    assert!(first.try_to(Request::SeatAgent { player: 200 }).await.is_err());
    let mut third = Person::arrive(&host.address, tab(&second)).await;
    assert_eq!(third.playing().await.seat, second.playing().await.seat);
    assert_eq!(second.turned_away().await, Goodbye::Elsewhere);
}

#[tokio::test]
async fn an_invitation_that_will_not_do_says_why() {
    let host = Host::start(&[]);
    for (game, query, cause) in [
        ("chess", "agent=remote", "there is no game \"chess\""),
        ("contract", "agent=boulware", "no remote seat"),
        ("contract", "agent=remote&agent=remote", "takes one opponent"),
        ("contract", "agent=remote&rounds=many", "rounds must be"),
        ("promises", "agent=remote&agent=exec:ls", "only from the command line"),
        ("hidden-goals", "agent=remote:nobody", "no agent is connected to this host under the name nobody"),
    ] {
        let (status, text) = host.try_to_invite(game, query);
        assert!(status == 400 && text.contains(cause), "{status}: {text}");
    }
    assert_eq!(Host::start(&["--no-friends"]).try_to_invite("contract", "agent=remote").0, 403);
}
