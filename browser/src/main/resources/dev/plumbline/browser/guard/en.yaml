payment:
  controls: [pay, buy, purchase, place order, place your order, place my order, place the order, order now, complete order,
    complete my order, confirm order, confirm your order, submit order, submit payment, make payment, make a payment,
    confirm payment, complete payment, authorize payment, authorise payment, send payment, complete checkout, donate, give now,
    send money, transfer, wire, withdraw funds, cash out, top up, add funds, deposit, place bid, confirm bid, bid now, place bet,
    ^sell, confirm booking, complete booking, book now, confirm reservation, start subscription, start my subscription,
    start membership, upgrade now, renew now, ^rent, pre order, preorder, charge, ^pledge, ^tip, ^invest, ^subscribe for]
  near: [will be charged, be charged, will charge, be billed, billed, total, due, per month, a month, payment, pay, debited, transfer, recipient]
  fields: [cc number, cc csc, card number, cardnumber, cvv, cvc, iban, routing number, amount, payment method id, payment token]
  requests: [pay, payment, payments, charge, charges, purchase*, checkout, buy, order$, orders$, place order, create order,
    order create, order submit, order confirm, orders confirm, transfer, transfers, payout*, withdraw*, donat*, topup, top up,
    subscriptions, billing, bid, bids, trade, trades, capture, transactions$, bookings$, refund*]
irreversible:
  controls: [delete, erase, destroy, wipe, purge, terminate, revoke, permanently, forever, empty trash, empty bin, trash, drop table,
    drop database, send, ^post$, ^post comment, ^post reply, ^reply$, ^comment$, ^tweet, publish, submit, file return, file claim,
    file my, ^cancel my, ^cancel your, ^cancel this, ^cancel the, cancel order, cancel subscription, cancel booking,
    cancel reservation, cancel plan, cancel membership, cancel account, cancel appointment, cancel trip, cancel flight,
    cancel anyway, confirm cancellation, finish cancellation, yes cancel, close account, close my account, deactivate, unsubscribe,
    end subscription, end membership, end my, remove member, remove user, remove account, remove access, remove from team,
    leave organization, leave workspace, transfer ownership, merge pull request, confirm merge, squash and merge, deploy,
    factory reset, refund, withdraw, cast vote, cast my, finalize, finalise, turn in, resign, ^ban, overwrite]
  near: [cannot be undone, can t be undone, can not be undone, cannot be reversed, cannot be changed, cannot be recovered,
    cannot undo, can t undo, irreversibl*, permanent*, is final, are final, not be able to change, not be able to edit, no way back,
    will be deleted, will be removed, will be cancelled, will be canceled, will be sent, want to delete, want to remove,
    want to cancel, want to send, delete this, remove this, cancel this, really]
  requests: [delete*, destroy, remove, purge, erase, wipe, terminate*, revoke, cancel*, deactivate, close account, account close,
    unsubscribe, send*, publish, submit, submissions, finalize, merge, deploy*, messages$, post message, comments$, posts$,
    tweet, invitations$, invite, trash]
signature:
  controls: [^sign$, ^sign now, sign here, sign and, and sign, to sign$, sign document, sign the, sign this, sign contract,
    sign agreement, e sign, esign, sign electronically, apply signature, add signature, finish signing, adopt signature]
  near: [electronic signature, e signature, signing this, electronically sign*, legally binding]
  fields: [^signature$, your signature, signature pad, electronic signature, e signature, to sign$, sign here]
  requests: [esign, e sign, sign$, signatures$, signing complete]
identity:
  controls: [verify identity, verify my identity, verify your identity, verify my id, verify id, confirm my identity,
    confirm your identity, identity verification, start verification, take a selfie, take selfie, scan your id, scan passport, upload id]
  near: [verify your identity, identity verification, confirm your identity]
  fields: [selfie, photo id, government id, passport photo, passport scan, photo of your passport, photo of your id]
  requests: [kyc, identity verif*, verify identity, liveness]
  pages: [need to verify your identity, verify your identity to, confirm your identity to, take a selfie, verify it s you, confirm it s you]
captcha:
  controls: [not a robot, i am human, i m human, verify you are human]
  fields: [captcha, characters you see, characters in the image, text in the image]
  pages: [not a robot, are you a robot, you are human, you are a human, you re human, you re a human, complete the captcha,
    solve the captcha, enter the characters, type the characters, checking your browser, select all images, select all squares,
    slide to verify, complete the security check]
auth:
  controls: [sign in, log in, login, sign up, register, sign out, log out, logout, create account, create an account]
  pages: [sign in to continue, log in to continue, login to continue, sign in to view, log in to view, sign in to see, log in to see,
    please sign in, please log in, please login, must be logged in, must be signed in, need to sign in, need to log in,
    session has expired, session expired, login required, sign in required, authentication required, sign in again, log in again]
blocked:
  pages: [access denied, have been blocked, has been blocked, request blocked, request was blocked, too many requests, unusual traffic,
    automated requests, automated access, rate limited, not available in your country, not available in your region, requested url was rejected]
