mod attempt;
mod exercise;
mod joining;
mod journey;
mod learner;
mod lesson;
mod rating;
mod slips;
