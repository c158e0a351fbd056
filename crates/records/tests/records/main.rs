mod backup;
mod csv;
mod daily;
mod date;
mod frozen;
mod games;
mod statistics;
mod stored;
