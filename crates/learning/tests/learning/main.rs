mod course;
mod joining;
mod learner;
mod rating;
mod slips;
