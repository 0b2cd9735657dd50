mod coach;
mod multi_issue;
mod our_agents;
mod promises;
mod trace;
