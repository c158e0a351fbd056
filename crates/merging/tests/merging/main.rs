mod device;
mod devices;
mod games;
mod progress;
