//! Cards on a page: the diagram, the auction, the bidding box and the replay.
