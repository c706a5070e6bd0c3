"""A folder for each job that a user does. No feature imports another: what two need goes into a layer below."""
