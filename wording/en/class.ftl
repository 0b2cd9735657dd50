## In a class

type-a-nickname = Choose a nickname. Your teacher will see it, and may show it to the class.
hand-in-your-code = Hand in your result: show this to your teacher’s camera, or copy the code into the chat or form.
result-code = Your result code
result-code-as-qr = Your result code, to scan
too-long-for-qr = This is too long for a QR code. Copy it instead.
join-a-class = Join a class
class-name = The class’s name or link
join = Join
joining-class = You are joining the class { $class }.
result-of-student = This is the result of { $name }, in the class { $class }.
result-in-class = This result is for the class { $class }.
misnamed-class-title = This class’s name is not right
misnamed-class = Your teacher could not count a result from { $name }. Check the name letter by letter. If your teacher gave out a link and no name, open that whole link.
type-the-name-again = Type the name again
join-anyway = Join anyway
is-this-you-title = Is this you?
is-this-you = Someone has already played as { $name } on this device.
this-is-me = Yes, go on where I was
this-is-not-me = No, choose another nickname

## What needs a host

join-with-a-code = Join with a code
needs-host-title = This needs a host
needs-host = People on different devices meet through a small program, and this site runs without one. You can start one on your own computer, with no settings. Run this command, and open the address that it prints.
needs-host-download = The program comes with each release of Counteroffer. From the source code, run cargo xtask host.
