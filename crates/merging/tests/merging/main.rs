mod decks;
mod device;
mod devices;
mod games;
mod progress;
