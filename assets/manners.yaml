# How a creature that talks carries itself. Each band is dealt one, unless its author has chosen.
#
# about      finishes "<Name>, who …". It hints at what will work
# open_to    the move of a parley that is easier; `deaf_to` is harder. They are ask, promise,
#            threaten, lie and pay. One that is deaf to pay will not take a bribe
# The rest are what it says:
# attacks, hostile, uncertain, indifferent, friendly   on noticing the party
# agrees, refuses   to a request or a promise;  cowed, defies   to a threat
# fooled, doubts    to a lie;  paid   when given what it wants;  enough   when it will hear no more
nervous:
  about: keeps glancing at the way out
  open_to: threaten
  deaf_to: promise
  attacks: Get them, get them, before they get us!
  hostile: Stay there! I mean it. I very nearly mean it.
  uncertain: Who's that? We haven't done anything. Who sent you?
  indifferent: Go on through, then. We never saw you.
  friendly: Oh, thank goodness. I thought you were somebody worse.
  agrees: All right. All right. But it didn't come from me.
  refuses: That's what the last lot said, and look what happened.
  cowed: Don't! Take it, take all of it. What do you want to know?
  defies: Oh no. Oh no, it's them or us!
  fooled: Nobody told me that. Nobody tells me anything. Sorry.
  doubts: You're making that up. Why would you make that up?
  paid: For me? And nobody's going to come asking for it back?
  enough: No more questions. My head hurts.
greedy:
  about: has already priced your boots
  open_to: pay
  deaf_to: ask
  attacks: Mind the purses! I want them whole!
  hostile: That's far enough. Any nearer and there's a charge.
  uncertain: Customers, or trouble? I can do you either.
  indifferent: Looking's free. Touching isn't.
  friendly: Friends! You have the look of people who tip.
  agrees: On account, then. I shall be writing it down.
  refuses: Words. Can I bite them? Do they clink?
  cowed: This is robbery. I know, because I've done it.
  defies: You'd take it for nothing? For nothing?
  fooled: And there's a share in it for me? Why didn't you say?
  doubts: I've sold better stories than that, and got more for them.
  paid: Now that is what I call manners.
  enough: The shop is shut, unless you're paying.
proud:
  about: stands very straight, and plainly sets store by a given word
  open_to: promise
  deaf_to: threaten
  attacks: Stand and face us!
  hostile: This place is ours. You will have one warning, and that was it.
  uncertain: Halt, and say your business.
  indifferent: You may pass. Conduct yourselves.
  friendly: Well met. You are under our roof, and safe there.
  agrees: Your word, then, and mine. I have never broken it.
  refuses: I do not know you, or what your word is worth.
  cowed: I will not spend my people on pride. Ask, and go.
  defies: Nobody speaks so to me twice.
  fooled: I was not informed. You have my apology.
  doubts: You lie, and you do it to my face.
  paid: That is fairly done, and I will say so to anyone.
  enough: This audience is over.
vain:
  about: would believe anything that made them sound important
  open_to: lie
  deaf_to: threaten
  attacks: Watch this, everybody! Watch me!
  hostile: Do you know who I am? Then keep back.
  uncertain: You'll have heard of me, I expect.
  indifferent: No time for admirers today.
  friendly: You came all this way? To see me?
  agrees: You were right to come to me. Not everybody would know.
  refuses: I don't think you quite grasp whom you are asking.
  cowed: Not the face. Anything you like, but not the face.
  defies: In front of everybody? You'll pay for that.
  fooled: They asked for me by name? Well, naturally.
  doubts: Nonsense. I would have been the first to be told.
  paid: Tribute! It's about time that somebody thought of it.
  enough: You bore me.
lonely:
  about: has clearly not had anybody new to talk to in a long while
  open_to: ask
  deaf_to: pay
  attacks: Everybody who comes here is horrible!
  hostile: Go away. People always do in the end.
  uncertain: Hello? Are you stopping, or only going through?
  indifferent: Don't mind us. Nobody does.
  friendly: Visitors! Sit anywhere. Is it still raining, up top?
  agrees: Nobody ever asks. Well, now, where to begin?
  refuses: You only want something. I can tell.
  cowed: There was no need for that. I'd have told you anyway.
  defies: And I thought we were getting on.
  fooled: Really? And you thought of us?
  doubts: That isn't true, is it? I'd have liked it to be.
  paid: You remembered. People don't.
  enough: I think I'd like to be on my own again.
suspicious:
  about: trusts nothing that cannot be held in the hand
  open_to: pay
  deaf_to: lie
  attacks: I knew it! I knew they'd come!
  hostile: Hands where I can see them. All of them.
  uncertain: How many of you are there? And how many behind those?
  indifferent: Keep walking. I'm watching you.
  friendly: You're all right. I've had you looked into.
  agrees: I'll chance it. But I never forget a face.
  refuses: And why would you want to know that?
  cowed: Fine. I always said it would end like this.
  defies: There it is. I was waiting for that.
  fooled: Hm. That's too stupid to be made up.
  doubts: Your left eye moved. Try again, and I'll have it out.
  paid: It seems to be real. Well, well.
  enough: I've said too much already.
weary:
  about: looks ready to agree to anything for a quiet life
  open_to: ask
  deaf_to: promise
  attacks: Let's get it over with.
  hostile: Not today. Turn round, and we'll all get some sleep.
  uncertain: What is it now?
  indifferent: Do as you like. Shut the door after you.
  friendly: Pull up a bit of floor. It's all we've got.
  agrees: Oh, why not. It's not as if I'm paid to keep quiet.
  refuses: I've been promised things before.
  cowed: It's not worth dying for. It's hardly worth standing up for.
  defies: Right. That's the last straw.
  fooled: If you say so. Nobody tells us, down here.
  doubts: I'm tired. I'm not simple.
  paid: That's the first good thing since spring.
  enough: I'm going to shut my eyes now.
bullying:
  about: is loudest when standing behind somebody else
  open_to: threaten
  deaf_to: ask
  attacks: Go on, then! Hit them! I'm right behind you!
  hostile: Look what's crawled in. Come here, I dare you.
  uncertain: What are you looking at?
  indifferent: Not worth getting up for. Clear off.
  friendly: You look handy. Stick with me, and you'll be all right.
  agrees: Only because I feel like it.
  refuses: Say please. No, I've changed my mind.
  cowed: It was a joke! Can't anybody take a joke?
  defies: Did you hear that? Break something off them.
  fooled: The boss said that? I knew that. I was testing you.
  doubts: Pull the other one.
  paid: That's right. That's how it works.
  enough: I'm done talking.
dutiful:
  about: is working from orders, and would welcome newer ones
  open_to: lie
  deaf_to: pay
  attacks: Intruders! Just as we practised!
  hostile: Nobody passes. It doesn't say who, so it's everybody.
  uncertain: Are you expected? I have nothing written down.
  indifferent: You're not my department.
  friendly: You must be the relief. You're very late.
  agrees: I suppose there's no rule against it.
  refuses: I would need that in writing.
  cowed: I yield under protest. Please note the protest.
  defies: Threatening a sentry is covered in the orders.
  fooled: Of course. Sorry to have kept you. Do you need anything?
  doubts: That is not the procedure, and you are not who you say.
  paid: That settles the matter. You'll want a receipt.
  enough: I must ask you to move along.
