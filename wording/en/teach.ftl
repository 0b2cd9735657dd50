### The Teach page, and a class’s page.

join-a-class = Join a class
class-name = The class’s name or link
class-name-not-understood = That is not the name or the link of a class. A name is like liar-k3f9m2x7.

## The lessons

teach-headline = Teach a class in one hour
teach-pitch = Students scan a code and play on their phones. They hand in a short result code, and you debrief with the class’s own results. There is no account and no server. With a host they can also play each other, in a live room.
lessons = Lessons
rooms = Rooms
choose-groups = Groups
groups-split = Split: { $first } and { $second }
groups-everyone = Everyone: { $group }
start-a-class = Start a class
open-a-live-room = Open a live room
guide = Guide
adapt = Adapt
# A screen reader says this for one of a lesson’s buttons.
action-on-lesson = { $action }: { $title }
play-each-other = Students play each other
play-the-agents = Students play the agents
open-a-room = Open a room
open-a-room-words = People join it by a code or a link, and you see them live.
only-the-organizer = Only the organizer opens rooms. Open the organizer’s link first, which the host printed when it started.
without-a-network = Without a network
without-a-network-words = One file holds all of Counteroffer. Copy it to each computer, by a USB stick or a shared folder, and open it there. Students then join by the class’s name.
download-file = Download { $file }
your-classes = Your classes
your-classes-title = Your classes on this device
joined-by-its-link = Joined by its link
class-summary = { $name }, from { $day }. Results: { $count }
open-class = Open
delete-class-title = Delete this class?
delete-class-words = Its results cannot be brought back, unless you have exported them or still have the codes.
guide-title = A lesson’s guide
guide-in-pairs = In pairs, classmates play each other in a live room, in place of the agent. Show the room’s one QR code. There are no codes to collect, so give those minutes to play.
print = Print

## Joining a class

class-damaged-title = This class cannot be opened
class-damaged = What this browser has stored of it is damaged, or is from a newer Counteroffer. Its download holds the codes, which you can paste into this page in another browser.
download-class = Download it
students-join = 1. Students join
show-on-projector = Show on the projector
class-address-mistyped = This page’s address is mistyped or cut short, so it is not the class that you started. Open the class from your list of classes, or from its whole address.
site-address = The site’s address
site-address-fault = The address { $cause }.
bookmark-the-class = Bookmark this page to open the same class on another computer. The results stay in the browser that collects them.
join-file-title = Join the class
phones-cannot-reach = Phones cannot reach this address. Give the address of a hosted Counteroffer above.
adapted-send-the-link = An adapted class has no name to type, so send the link to anyone who cannot scan.
too-long-to-scan = This lesson is too long for a QR code. Send the students its link, or the join file.
give-each-a-copy = Give each student a copy of { $site }, or give the address of a hosted Counteroffer above.
adapted-give-both-files = An adapted class has no name to type. Give each student { $site } and the join file, in one folder.
link-for-students = Link for students
join-without-a-camera = With no camera, they choose Teach and type { $name }.
join-in-the-file = They open it, choose Teach and type { $name }.
download-join-file = Download the join file
roles-at-random = Those ways draw a role at random. For equal numbers, use the projector’s two codes or these links.
link-for-role = Link for each { $role }

## Collecting

collect = Collect
collect-title = 2. Collect their codes
paste-codes = Paste a chat log, a spreadsheet’s column or any text with codes in it
add-codes = Add the codes
start-camera = Scan with the camera
stop-camera = Stop the camera
camera-picture = What the camera sees
no-camera = There is no camera to use. The browser must be allowed to use one, and the site must be on https. You can still paste the codes.
open-files = Open files
class-still-loading = The lesson is still loading. Try again in a moment.
added-names = Added { $names }.
added-students = Added { $count } students.
counted-already = Counted already: { $count }.
left-out-count = Left out: { $count }.
no-code-found = There is no result code in that.
results-count = Results: { $count }
simulated-student = { $name } (simulated)
remove-student = Remove { $name }
remove-title = Remove this result?
remove-words = { $name } will count again if you add the code again.
remove = Remove
left-out = Left out
clear-list = Clear this list
# The source is a student or a file, and the cause is one of the texts at the end of this file.
left-out-because = { $source } { $cause }.

## Debriefing

debrief = Debrief
debrief-title = 3. Debrief
agents-are-playing = The agents are playing the lesson, to compare the class with. This takes a few seconds.
show-slides = Show the slides
simulate-class = Try with a simulated class
simulating = Simulating…
download-results = Download the results
results-kept-here = The results are kept only in this browser, and Safari deletes what a site has stored after seven days without a visit. Download them if you will need them later.

## These are the causes in site-address-fault.

text-must-be-a-web-383508 = must be a web address, such as example.org/counteroffer
text-must-begin-with-https-70f1d8 = must begin with https:// or http://

## This is a source in left-out-because, and then come its causes.

text-the-text-281eab = The text
text-has-a-damaged-code-a2b708 = has a damaged code: it is mistyped, cut short or edited
text-is-from-another-class-71b5e0 = is from another class, or another version of the lesson
text-handed-in-two-different-f01066 = handed in two different results for one sitting; the first is kept
text-has-a-score-that-63c402 = has a score that these games cannot give
text-does-not-fit-a-5be2f7 = does not fit: a class holds 5,000 results
text-is-not-from-a-4bfb70 = is not from a lesson
text-is-from-a-lesson-865454 = is from a lesson that was not finished
