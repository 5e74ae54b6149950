// What a browser shows before there is an engine to name the language.

export default {
  pt: {
    loading: 'Carregando o jogo',
    moreComing: 'Só um instante: o resto do jogo está chegando.',
    back: 'VOLTAR',
    notLoaded: 'O jogo não chegou inteiro. Veja se a internet ou o Wi-Fi está funcionando.',
    retrying: 'O jogo continua tentando sozinho.',
    stopped: 'O jogo parou por um erro. O que já estava guardado continua guardado.',
    again: 'TENTAR DE NOVO',
  },
  en: {
    loading: 'Loading the game',
    moreComing: 'One moment: the rest of the game is on its way.',
    back: 'BACK',
    notLoaded: 'The game did not arrive whole. Check that the internet or the Wi-Fi is working.',
    retrying: 'The game keeps trying by itself.',
    stopped: 'The game stopped on an error. What was saved is still saved.',
    again: 'TRY AGAIN',
  },
};
