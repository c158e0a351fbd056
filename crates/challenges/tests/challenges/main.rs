mod friends;
mod links;
mod rivalries;
mod traces;
