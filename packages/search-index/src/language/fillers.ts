import { listOf } from "./word-forms.js";

/** Words that are neither indexed nor searched. */
export const STOP_WORDS: ReadonlySet<string> = new Set(
  listOf(`a an and are as at be been but by for from has have if in into is it its of on or s so such than that the
    their them then there these they this those to was were when which will with you your`),
);

/** Words of a question that rarely say what it is about. They count a little, and only in an operation's names. */
export const FILLERS: ReadonlySet<string> = new Set(
  listOf(`about above after again all already also am another any anything api apis around back based because before
    being between both can certain could d did do does doing don down each else endpoint endpoints even every
    everything existing few first given go going had he help her here him his how i just know let like ll looking lot
    lots m many may me might mine more most much must my myself need needed needs no not now off once one ones only
    onto other our out over own particular per please possible re really same second several she should single some
    something specific still sure t thank thanks thing things three through too try trying two until up us use using ve
    very via want wanted wants way we well what whatever where whether while who whom whose why wish within without
    would yet`),
);

export const isFiller = (word: string) => STOP_WORDS.has(word) || FILLERS.has(word);
