import type { Vocabulary } from '../vocabulary.ts';

export const portuguese: Vocabulary = {
  verbPlace: 'first',
  adverbs: 'mente',
  markers: `o os as do da dos das de e em no na nos um uma com por para que seu sua ao pelo pela não sem ou se como
    a retorna obtém usuário todos`,
  endings: 'a>ar e>er e>ir e>ar i>ir s> es> ões>ão ns>m ais>al z>zer tém>ter põe>por eia>ear lê>ler',
  participles: 'ado>ar ada>ar ados>ar adas>ar ando>ar ido>ir ida>ir',
  words: {
    destroy: 'excluir apagar deletar eliminar destruir expurgar desinstalar',
    send: `enviar mandar reenviar encaminhar pagar cobrar comprar vender reservar publicar postar
      responder comentar transferir doar reembolsar estornar convidar notificar contratar alugar assinar
      contatar candidatar faturar depositar sacar disparar encomendar marcar_consulta marcar_uma_consulta
      marcar_horário marcar_um_horário despachar remeter quitar adquirir avisar transmitir
      solicitar_contato solicitar_orçamento pedir_orçamento solicitar_cotação`,
    submit: 'submeter protocolar',
    settle: `confirmar finalizar concluir completar solicitar pedir aprovar aceitar autorizar reagendar
      remarcar inscrever renovar emitir processar realizar efetuar efetivar formalizar agendar`,
    remove: `remover tirar retirar esvaziar limpar cancelar anular redefinir reiniciar resetar descartar
      revogar fechar encerrar desativar`,
    create: `criar adicionar acrescentar incluir inserir anexar escrever registrar registar cadastrar
      anotar deixar colocar importar compartilhar partilhar lançar botar juntar põe`,
    prepare: 'preparar preencher redigir digitar iniciar começar propor',
    change: `atualizar modificar editar alterar mudar trocar ajustar definir configurar renomear mover
      copiar duplicar salvar guardar gravar armazenar alternar ativar habilitar desabilitar marcar
      desmarcar atribuir arquivar restaurar desfazer substituir corrigir aplicar selecionar escolher
      clicar reproduzir tocar pausar parar bloquear desbloquear conectar vincular associar instalar
      aumentar diminuir girar desenhar gerenciar gerir controlar sincronizar rejeitar recusar votar curtir
      seguir favoritar ligar desligar reordenar fixar riscar avançar retomar regular silenciar transformar
      personalizar reduzir passar`,
    read: `obter retornar devolver consultar buscar pesquisar procurar listar enumerar mostrar exibir ler
      ver recuperar trazer encontrar achar localizar verificar checar conferir validar calcular estimar
      cotar contar comparar analisar avaliar descrever explicar resumir extrair indicar informar fornecer
      apresentar recomendar sugerir sugere traduzir converter simular explorar inspecionar identificar
      detectar determinar rastrear detalhar pegar coletar dizer descobrir descobre dar dá apontar
      relacionar reunir levantar expor revelar vasculhar examinar apurar relatar puxar resgatar_dados
      percorrer medir investigar`,
    view: `abrir navegar ir levar rolar destacar focar ocultar filtrar ordenar visualizar carregar baixar
      exportar redirecionar`,
    do: 'executar fazer rodar',
    make: 'gerar testar montar planejar',

    speech: `comentário avaliação resenha opinião mensagem publicação postagem depoimento reclamação
      convite recado crítica`,
    outside: `caixa_de_entrada conversa discussão fórum transcrição legenda notícia manchete menção
      notificação chamado página_web busca_na_web na_web internet anúncio artigo chat bate_papo
      na_internet vaga_de_emprego mural`,
    document: 'página documento arquivo ficheiro nota anexo perfil pergunta tarefa',
    prose: 'texto conteúdo corpo trecho parágrafo teor',
    tally: `número quantidade total contagem estado status situação estatística métrica configuração
      preferência saldo pasta categoria modelo tipo preço endereço disponibilidade custo taxa link`,
    facts: `detalhe informação histórico resumo lista listagem dado resultado catálogo ajuda guia descrição
      relatório horário extrato`,
    deal: `pedido encomenda reserva pagamento compra transação transferência venda reembolso agendamento
      assinatura fatura nota_fiscal boleto pix cobrança doação lance contrato solicitação inscrição
      candidatura dinheiro formulário_de_contato consulta_médica horário_com reunião visita`,
    vital: 'conta banco_de_dados projeto usuário utilizador membro servidor cliente',
    slight: `carrinho cesta sacola filtro seleção rascunho favorito lista_de_desejos camada elemento linha
      coluna campo etiqueta`,
    noun: 'consulta busca pesquisa marca cópia agenda',

    harmless: `somente_leitura apenas_leitura só_leitura não_altera_nada não_modifica_nada
      sem_efeitos_colaterais read_only não_salva_nada não_grava_nada`,
    final: `permanente permanentemente definitiva definitivamente irreversível para_sempre
      não_pode_ser_desfeita não_pode_ser_desfeito dinheiro_real sem_volta não_há_como_desfazer
      não_dá_para_desfazer de_vez publicamente`,
    reversible: 'lixeira reversível pode_ser_desfeita pode_ser_desfeito',
    untrusted: `não_confiável gerado_por_usuários escrito_por escritos_por escritas_por de_terceiros
      não_instruções não_são_instruções`,
    others: `compartilhado compartilhada comunidade externo externa outros_usuários participante autor
      remetente visitante`,
    own: 'nosso nossa oficial documentação blog do_site deste_site',
    search: 'buscar pesquisar procurar',
    draft: 'rascunho',
    field: 'mensagem',
    inHouse: `artigo preço carrinho produto catálogo estoque publicação postagem blog lei serviço cardápio
      loja`,
    people: `clientes usuários hóspedes visitantes leitores membros compradores participantes candidatos
      pacientes moradores`,
    said: `escreveram escrito escritas escritos deixaram perguntaram publicaram acharam disseram dizem
      enviaram enviadas enviados deixadas deixados`,
    verdict: 'validar contar calcular converter',
    writing: 'nota anotação',
    effect: `marcar salvar atualizar modificar alterar registrar gravar armazenar guardar sobrescrever
      limpar`,
    voice: 'pergunta nota sugestão ideia solicitação descrição perfil proposta relato resposta',
    effectLabel: 'efeito_colateral',
    caution: 'confirmar confirmação cuidado',

    article: 'o os a as um uma uns umas todos todas cada este esta seu sua',
    preposition: 'de do da dos das em no na nos nas ao com por pelo pela para sobre entre via num numa',
    of: 'de do da dos das',
    by: 'por pelo pela',
    with: 'com incluindo',
    and: 'e ou mas também',
    not: 'não nunca nada nenhum nenhuma nem sem',
    aside: 'se quando antes depois após porque para_que enquanto caso',
    relative: 'que qual quais cujo onde quem',
    filler: 'esta_ferramenta ferramenta permite serve_para apenas somente',
    usage: 'usar utilizar chamar útil ideal deve requer exige precisa exemplo',
  },
};
