import { listOf } from "./word-forms.js";

/** Words that are neither indexed nor searched. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  listOf(`a an and are as at be been but by for from has have if in into is it its of on or s so such than that the
    their them then there these they this those to was were when which will with you your`),
);

/** Words of a question that rarely say what it is about. They count a little, and only in an operation's names. */
export const FILLERS: ReadonlySet<string> = new Set(
  listOf(`able about above actually additionally after again all along already also always am another any anymore
    anyone anything api apis appreciate around back based because before being between both can certain could
    curious currently d definitely did do does doing don down each either else endpoint endpoints enough entire
    especially even ever every everything existing far few finally first five four furthermore given go going great
    had he help helpful her here hey hi him his how however i include including instead interested just kindly know
    lastly let like little ll looking lot lots love m many may maybe me might mine moment more moreover most much
    must my myself need needed needs never no not now off often ok okay once one ones only onto other our out over
    own particular per perhaps planning please possible pretty provide quite rather re really same second several she should
    simply single some somehow something soon specific specifically still sure t ten thank thanks therefore thing
    things though three through too try trying two until up us use using ve very via want wanted wants way we well
    what whatever whenever where whether while who whole whom whose why wish within without wonder wondering would
    yet`),
);

export const isFiller = (word: string) => STOP_WORDS.has(word) || FILLERS.has(word);
