findings <- c(lintr::lint_dir("examples"), lintr::lint_dir("xtask"))
print(findings)
quit(status = min(length(findings), 1))
