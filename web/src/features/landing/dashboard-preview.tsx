import { Box, Flex, SimpleGrid, Text } from '@chakra-ui/react';
import { ChevronRight, ClipboardCheck, NotebookPen, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { Card } from '@/ui/card';
import { IconTile } from '@/ui/icon-tile';
import { Band } from './band';

const TILES = [
  { icon: Upload, title: 'Upload Files', text: 'PDF, Word, slides or photos' },
  { icon: ClipboardCheck, title: 'Start Exam', text: 'Your length, your pace' },
  { icon: NotebookPen, title: 'Create Notes', text: 'From a file or your mistakes' },
];

export function DashboardPreview(): ReactElement {
  return (
    <Band
      title="Your revision, in one place"
      lead="This is where you start once you have signed up."
    >
      <Card p="0" maxW="5xl" mx="auto" overflow="hidden" shadow="lg">
        <Flex gap="1.5" px="4" py="3" align="center" borderBottomWidth="1px">
          {[1, 2, 3].map((dot) => (
            <Box key={dot} boxSize="2.5" rounded="full" bg="border.emphasized" />
          ))}
          <Text ms="2" textStyle="sm" color="fg.muted">
            Dashboard preview
          </Text>
        </Flex>
        <Box p={{ base: '4', md: '8' }} bg="bg.subtle">
          <Text textStyle={{ base: 'xl', md: '2xl' }} fontWeight="bold">
            Welcome back, Student!
          </Text>
          <Text color="fg.muted">What would you like to do today?</Text>
          <SimpleGrid columns={{ base: 1, lg: 3 }} gap="3" mt="5">
            {TILES.map(({ icon, title, text }) => (
              <Card key={title} asChild p="4" _hover={{ borderColor: 'brand.border' }}>
                <Link to="?showSignup=true" preventScrollReset>
                  <Flex gap="3" align="center">
                    <IconTile icon={icon} />
                    <Box flex="1">
                      <Text fontWeight="semibold">{title}</Text>
                      <Text textStyle="sm" color="fg.muted">
                        {text}
                      </Text>
                    </Box>
                    <ChevronRight size={18} />
                  </Flex>
                </Link>
              </Card>
            ))}
          </SimpleGrid>
        </Box>
      </Card>
    </Band>
  );
}
