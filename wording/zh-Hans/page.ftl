language-name = 简体中文
language-in-english = Simplified Chinese
language-origin = model-written, and not checked by native speakers
language-note = 由模型撰写，未经母语者校对

app-name = Counteroffer
loading-game = 正在加载游戏…
old-browser = 此浏览器版本过旧，无法正常显示 Counteroffer。请使用 Chrome 117、Firefox 121、Safari 16.5 或更高版本。
unsupported-title = 此浏览器无法运行 Counteroffer
unsupported = 请用 Chrome 117、Firefox 121、Safari 16.5 或更高版本打开此链接，并启用 WebAssembly。如果你是来参加研究的，目前没有发送任何数据，你可以把本页的内容告诉邀请你的人。
unloaded-title = 无法加载 Counteroffer
unloaded = 请检查网络连接后刷新。如果此站点是你部署的，请确认所有文件都已上传，并且是通过 Web 服务器访问，而不是直接打开文件。
technical-details = 技术细节（英文）

crashed-title = Counteroffer 已停止运行
crashed-words = 这是游戏的故障，不是你操作有误。你可以在这里下载到目前为止的操作记录；刷新后会回到最后保存的一步。
crashed-download = 下载存档
reload = 刷新
