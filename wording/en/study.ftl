## In a study

loading = Loading…
one-moment = One moment
welcome = Welcome
type-your-id = Please type your participant ID or code.
preview = Preview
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
step-survey = Questions
step-debrief = About this study
step-finish = The end
data-goes-to = Your data will be saved in this browser, and sent to { $hosts }.
data-stays = Your data will be saved in this browser, and will not be sent anywhere automatically.
agree = I agree
decline = I do not agree

optional = (optional)
please-answer = Please answer this question.
move-the-slider = Please click or move the slider.
give-a-number = Please give a number from { $least } to { $most }.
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
withdraw-sent = Parts may already have been sent to { $hosts }. This page cannot delete those. It will send a note that asks the researcher to delete them and not to use your data.
withdraw-cancel = Stay in the study
withdraw-confirm = Withdraw and erase
withdrawn-title = You have withdrawn
withdrawn = Your moves and answers have been erased from this device. If you have already sent a file to the researcher, ask them to delete it.
withdrawn-sent = Your moves and answers have been erased from this device. Whatever was already sent to { $hosts } is for the researcher to delete.
withdrawal-sent = The note of your withdrawal has been sent.
no-consent-title = You have not agreed to take part
no-consent = That is fine. Nothing has been sent.
failed-check-title = The study ends here
failed-check = The answers to the check were not right after two tries. Thank you for your time.
unusable-device-title = This study needs a wider screen
unusable-device = It cannot be done in a window this narrow. Nothing has been sent.

sending = Sending your data. Please keep this page open.
data-sent = Your data has been sent.
send-your-file = Your data is saved on this device. Please download it for the researcher.
download-my-data = Download my data
not-sent-title = Your data could not be sent
not-sent = It is safe on this device, and this is not your fault. Please try again, or download the file and send it to the researcher.
sink-silent = no answer
not-in-jatos = this page is not running in JATOS
not-in-survey = this page is not inside the survey
your-bonus = Your bonus is { $currency }{ $amount }.
your-code = Your completion code
copy = Copy
copied = Copied
returning = You will be taken back in a moment.
return = Go back and finish
next-participant = Start clean for the next participant

bad-study-title = This study link does not work
bad-study = It may have been cut short. Please open the whole link again, or tell the researcher what it says below.
study-elsewhere-title = This study is open in another tab
study-elsewhere = Only one tab runs it at a time, so that nothing is lost. If that tab is gone, continue here from where you were.
study-damaged = It cannot be continued. Please tell the researcher what it says below.
