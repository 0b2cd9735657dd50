# Plots each participant's mean gain by condition: Rscript plot.R EXPORT_FOLDER

folder <- commandArgs(trailingOnly = TRUE)[1]
games <- read.csv(file.path(folder, "games.csv"),
  colClasses = c(session = "character"), encoding = "UTF-8"
)
own <- subset(games, player == "person" & step_type == "games" & !excluded)
# The participant is the unit of analysis, not the game.
people <- aggregate(gain ~ condition + session, own, mean)
print(aggregate(gain ~ condition, people, mean))

pdf(file.path(folder, "gain-r.pdf"))
boxplot(gain ~ condition, people, ylab = "Mean gain (points)")
stripchart(gain ~ condition, people,
  vertical = TRUE, method = "jitter", add = TRUE
)
invisible(dev.off())
