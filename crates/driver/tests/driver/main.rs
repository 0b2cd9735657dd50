mod coach;
mod conditions;
mod links;
mod multi_issue;
mod our_agents;
mod promises;
mod stepping;
mod trace;
