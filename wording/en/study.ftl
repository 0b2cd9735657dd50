### These words are for participants in a study, and students in a lesson.

welcome = Welcome
type-your-id = Please type your participant ID or code.
preview = Preview
the-researcher = the researcher
your-teacher = your teacher
step-of = Step { $number } of { $count }
step-consent = Consent
step-instructions = Instructions
step-tutorial = Tutorial
step-practice =
    { $count ->
        [1] Practice
       *[other] Practice { $number } of { $count }
    }
step-check = A quick check
step-games =
    { $count ->
        [1] A game
       *[other] Game { $number } of { $count }
    }
step-screener = Before you begin
step-survey = Questions
step-debrief = About this study
step-finish = The end
data-goes-to = Your data will be saved in this browser, and sent to { $hosts }.
data-kept-in = From there it is passed on, and kept in { $places }.
data-stays = Your data will be saved in this browser, and will not be sent anywhere automatically.
agree = I agree
decline = I do not agree
optional = (optional)
please-answer = Please answer this question.
move-the-slider = Please click or move the slider.
ambiguous-number = That can be read in two ways. Please write either { $whole } or { $fraction }.
give-a-number = Please give a number from { $least } to { $most }.
give-a-whole-number = Please give a whole number from { $least } to { $most }.
choose-several = Choose all that apply.
rank-hint = Pick them in order, beginning with your first. Pick one again to take it back.
rank-them-all = Please give every option a place.
previous-page = Back
check-hint = Please answer these questions about the instructions. You have two tries.
check-again = Not all of your answers were right. Please read the instructions again. You have one more try.
read-again = The instructions
about-that-game = About that game
ended-agreement = The game is over, with a deal
ended-withdrawal = The game is over, with no deal
ended-limit = The game is over, with no deal
ended-forfeit = The game is over
withdraw = Withdraw
withdraw-title = Withdraw from the study?
withdraw-erases = The study ends, and your moves and answers are erased from this device. This cannot be undone.
withdraw-sent = Parts may already have been sent to { $hosts }. This page cannot delete those. It will send a note that asks { $contact } to delete them and not to use your data.
withdraw-cancel = Stay in the study
withdraw-confirm = Withdraw and erase
withdrawn-title = You have withdrawn
withdrawn = Your moves and answers have been erased from this device. If you have already sent a file to { $contact }, ask them to delete it.
withdrawn-sent = Your moves and answers have been erased from this device. Whatever was already sent to { $hosts } is for { $contact } to delete.
withdrawal-sent = The note of your withdrawal has been sent.
sending-withdrawal = Sending the note of your withdrawal. Please keep this page open.
withdrawal-not-sent-title = The note of your withdrawal has not arrived
withdrawal-not-sent = Until it does, { $contact } may not know to delete what was sent earlier. Please try again, or download the note and send it to them. It holds none of your moves or answers.
download-withdrawal = Download the note
no-consent-title = You have not agreed to take part
no-consent = That is fine. Nothing has been sent.
failed-check-title = The study ends here
failed-check = The answers to the check were not right after two tries. Thank you for your time.
screened-out-title = This study is not for you
screened-out = Your answers do not fit the group of people that it needs. Thank you for your time.
unusable-device-title = This study needs a wider screen
unusable-device = It cannot be done in a window this narrow. Nothing has been sent.
widen-the-window = Please turn your device on its side, or make the window wider. The study begins as soon as it fits.
cannot-widen = I cannot make it wider
study-old-browser-title = This browser is too old
study-old-browser = It cannot show this study properly. If you can, open the link in a newer browser. Nothing has been sent.
sending = Sending your data. Please keep this page open.
data-sent = Your data has been sent.
send-your-file =
    { $saved ->
        [no] Your data is not saved on this device. Please download it for { $contact } before you close this page.
       *[yes] Your data is saved on this device. Please download it for { $contact }.
    }
download-my-data = Download my data
not-sent-title = Your data could not be sent
not-sent =
    { $saved ->
        [no] This is not your fault. It is not saved on this device, so keep this page open. Please try again, or download the file and send it to { $contact }.
       *[yes] It is safe on this device, and this is not your fault. Please try again, or download the file and send it to { $contact }.
    }
ending-not-loaded = The rest of this page could not be loaded. Please check your connection, and try again.
ending-not-loaded-file = If that does not help, download the file and send it to { $contact }.
sink-silent = no answer
not-in-jatos = this page is not running in JATOS
not-in-survey = this page is not inside the survey
your-bonus = Your bonus is { $currency }{ $amount }.
paid-game = Game { $number } was drawn for your bonus.
your-code = Your completion code
code-shown-once = Please keep your code now, because this page may not open again.
returning = You will be taken back in a moment.
go-on-in-the-survey = To finish, please go on with the survey’s own button, below this frame.
return = Go back and finish
next-participant = Start clean for the next participant
bad-study-title = This study link does not work
bad-study = It may have been cut short. Please open the whole link again, or tell whoever gave it to you what it says below.
study-elsewhere-title = This study is open in another tab
study-elsewhere = Only one tab runs it at a time, so that nothing is lost. If that tab is gone, continue here from where you were.
study-damaged = It cannot be continued. Please tell whoever gave you the link what it says below.

## These label the ends of a scale that has no labels of its own.

text-strongly-disagree-f5af66 = Strongly disagree
text-strongly-agree-46e689 = Strongly agree
