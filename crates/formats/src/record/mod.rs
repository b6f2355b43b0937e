//! Records of whole deals, with cards, auction and play: PBN and LIN.
