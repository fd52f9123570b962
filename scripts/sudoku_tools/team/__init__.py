"""A team's own page: putting reports into it, and putting it on a wiki."""
