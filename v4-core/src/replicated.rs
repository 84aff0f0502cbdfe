use crate::{PlayerInput, Seat, Simulation};

/// Who a server sends a [view](Replicated::view) to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Viewer {
    /// The player in a seat.
    Player(Seat),
    /// One who only watches.
    Spectator,
}

/// What a [`Simulation`] must add to be run by a server for its clients.
///
/// A client shows two times at once: the world a little in the past, between two snapshots, and its
/// own player a little in the future, as predicted. Nothing that a client does here reaches the server.
pub trait Replicated: Simulation {
    /// The state as a client may know it, which is all that it is sent. Leave out or blank what is
    /// hidden from it, and the random numbers. The client must still be able to
    /// [`predict`](Self::predict) on it and [`restore`](Simulation::restore) it. A game with no secrets returns a clone.
    #[must_use]
    fn view(&self, definitions: &Self::Definitions, viewer: Viewer) -> Self;

    /// Whether a client is told of an event of the step that has just been taken.
    fn shows(&self, definitions: &Self::Definitions, event: &Self::Event, viewer: Viewer) -> bool;

    /// Plays one tick for `seat` alone, as [`step`](Simulation::step) would. The rest stands still,
    /// and nobody else is hurt. Returns the events for which [`is_predicted`](Self::is_predicted) holds.
    fn predict(
        &mut self,
        definitions: &Self::Definitions,
        seat: Seat,
        input: &Self::Input,
    ) -> Vec<Self::Event>;

    /// A client's new input as it is to be predicted and sent. Add to it whatever the server needs
    /// in order to answer the prediction, such as the requests of an ability predictor.
    fn prepare_input(
        &self,
        definitions: &Self::Definitions,
        seat: Seat,
        input: Self::Input,
    ) -> Self::Input {
        let _ = (definitions, seat);
        input
    }

    /// Replaces this prediction with the server's `newest` view, and predicts again the inputs that
    /// the server has yet to play. Override it to keep something from one prediction to the next,
    /// such as an ability predictor.
    fn reconcile(
        &mut self,
        definitions: &Self::Definitions,
        seat: Seat,
        newest: Self,
        unplayed: &[Self::Input],
    ) {
        *self = newest;
        for input in unplayed {
            self.predict(definitions, seat, input);
        }
    }

    /// Copies from `predicted` every part of the state that [`predict`](Self::predict) changes.
    fn overlay(&mut self, predicted: &Self, seat: Seat);

    /// Interpolates what is drawn toward `next` by `share`, from 0 to 1. A client also smooths a
    /// correction with it, toward a state of the same time that has its player where it was shown.
    fn interpolate(&mut self, next: &Self, share: f32);

    /// Whether [`predict`](Self::predict) gives this event, so that the server's is not shown too.
    fn is_predicted(&self, event: &Self::Event, seat: Seat) -> bool {
        let _ = (event, seat);
        false
    }

    /// The server's step, with lag compensation. For each seat, `seen` has the world as that player saw
    /// it on making this input, or `None` for the present one. Test that player's shots against it.
    fn step_rewound(
        &mut self,
        definitions: &Self::Definitions,
        inputs: &[PlayerInput<Self::Input>],
        seen: &[Option<&Self>],
    ) -> Vec<Self::Event> {
        let _ = seen;
        self.step(definitions, inputs)
    }

    /// Whether [`step_rewound`](Self::step_rewound) looks at what the player saw for this input, as
    /// for a shot. Each such input costs the server a copy of the state.
    fn is_aimed(input: &Self::Input) -> bool {
        let _ = input;
        true
    }

    /// Called when a player takes a seat that was empty. Its inputs begin with the next step.
    fn join(&mut self, definitions: &Self::Definitions, seat: Seat) {
        let _ = (definitions, seat);
    }

    /// Called when a seat is empty: its player has gone, or was not there at the start. It gets
    /// [`Dropped`](PlayerInput::Dropped) until someone joins.
    fn leave(&mut self, definitions: &Self::Definitions, seat: Seat) {
        let _ = (definitions, seat);
    }

    /// The input that the server plays while a player's next input is late; the late one is played
    /// when it comes. Leave out whatever must not happen twice, such as an order.
    ///
    /// After a player's link has been out, the late inputs that equal their own stand-ins are skipped.
    fn stand_in(last: &Self::Input) -> Self::Input {
        last.clone()
    }
}
